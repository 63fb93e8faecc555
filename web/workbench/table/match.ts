// Matches a table to a model that was fitted to another.

import type { ColumnTable, Model } from 'initlab';
import { cleanCell } from '../../table/cells.js';
import { distinctValues } from '../../table/columns.js';
import { quoted } from '../../ui/format.js';
import { listed } from '../../ui/lists.js';
import type { DescribedColumn, Feature } from './types.js';

function looseName(name: string): string {
  return cleanCell(name).toLowerCase();
}

function namesOf(columns: readonly { name: string }[]): string {
  return listed(columns.map(({ name }) => quoted(name)));
}

function holdsWords({ isNumeric, kind }: DescribedColumn): boolean {
  return !isNumeric && kind !== 'empty';
}

/** Finds a model's columns in a table by name, whatever their order or case. */
export function matchColumns(
  names: readonly string[],
  levels: Model['levels'],
  columns: readonly DescribedColumn[],
): Feature[] {
  const wanted = new Set(names);
  const byExactName = new Map<string, number>();
  const byLooseName = new Map<string, number>();
  columns.forEach(({ name }, index) => {
    // A column that is one feature by its exact name cannot stand in for another.
    if (wanted.has(name)) byExactName.set(name, index);
    else byLooseName.set(looseName(name), index);
  });
  const features = names.map((name, feature) => ({
    name,
    index: byExactName.get(name) ?? byLooseName.get(looseName(name)) ?? -1,
    levels: levels?.[feature],
  }));

  const missing = features.filter(({ index }) => index < 0);
  if (missing.length > 0) {
    throw new Error(
      `The model needs ${namesOf(missing)}, which the table lacks. It has ${namesOf(columns)}.`,
    );
  }
  const notNumeric = features.filter((feature) => !feature.levels && holdsWords(columns[feature.index]));
  if (notNumeric.length > 0) throw new Error(`The model needs numbers in ${namesOf(notNumeric)}.`);
  return features;
}

/** Names the values of `x`, which has a column for each of the features, that their model has not learnt. */
export function describeUnseenLevels(x: ColumnTable, features: readonly Feature[]): string[] {
  return features.flatMap(({ name, levels }, feature) => {
    if (!levels) return [];
    const learnt = new Set(levels);
    const unseen = distinctValues(x.columns[feature]).filter((value) => !learnt.has(value));
    if (unseen.length === 0) return [];
    const values = listed(unseen.map((value) => quoted(`${value}`)));
    return [`In ${quoted(name)}, the model has never seen ${values}, and takes each for a gap.`];
  });
}
