import type { Model } from 'initlab';
import { cleanCell } from '../../table/cells.js';
import { quoted } from '../../ui/format.js';
import type { Feature } from './records.js';
import type { ColumnFacts } from './types.js';
import { listed } from './words.js';

const loosely = (name: string): string => cleanCell(name).toLowerCase();

/** Finds a model's columns in a table by name, whatever their order or case. */
export function matchColumns(wanted: string[], levels: Model['levels'], columns: ColumnFacts[]): Feature[] {
  const exact = new Map(columns.map(({ name }, place) => [name, place]));
  // A column that is one feature by its exact name cannot stand in for another.
  const claimed = new Set(wanted);
  const loose = new Map(columns.map(({ name }, place) => [claimed.has(name) || loosely(name), place]));
  const placeOf = (name: string): number => exact.get(name) ?? loose.get(loosely(name)) ?? -1;
  const features = wanted.map((name, at) => ({ name, place: placeOf(name), levels: levels?.[at] }));
  const named = (some: readonly { name: string }[]): string => listed(some.map(({ name }) => quoted(name)));
  const missing = features.filter(({ place }) => place < 0);
  if (missing.length > 0)
    throw new Error(`The model needs ${named(missing)}, which the table lacks. It has ${named(columns)}.`);
  const isText = ({ isNumeric, kind }: ColumnFacts): boolean => !isNumeric && kind !== 'empty';
  const worded = features.filter(({ place, levels }) => !levels && isText(columns[place]));
  if (worded.length > 0) throw new Error(`The model needs numbers in ${named(worded)}.`);
  return features;
}
