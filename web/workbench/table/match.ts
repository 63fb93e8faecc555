// Matches a table to a model that was fitted to another.

import { type ColumnSchema, type ColumnTable, type Label, levelFinder, type Model } from 'initlab';
import { cleanCell } from '../../table/cells.js';
import { distinctValues, findColumn } from '../../table/columns.js';
import type { CellFormat } from '../../table/format.js';
import { quoted } from '../../ui/format.js';
import { listed } from '../../ui/lists.js';
import type { DescribedColumn, Feature } from './types.js';

/** Where a table has one of a model's columns. */
type Place = Pick<Feature, 'index' | 'entry'>;

function looseName(name: string): string {
  return cleanCell(name).toLowerCase();
}

function namesOf(columns: readonly { name: string }[]): string {
  return listed(columns.map(({ name }) => quoted(name)));
}

/**
 * A function that finds each of `names` among the columns, exactly or else whatever its case. "embedding 1" is the first
 * entry of the vectors in "embedding".
 */
function columnFinder(
  columns: readonly DescribedColumn[],
  names: readonly string[],
): (name: string) => Place | undefined {
  const wanted = new Set(names);
  const byExactName = new Map<string, Place>();
  const byLooseName = new Map<string, Place>();
  columns.forEach(({ name, entries = [] }, index) => {
    // A column that is one feature by its exact name cannot stand in for another.
    if (wanted.has(name)) byExactName.set(name, { index });
    else byLooseName.set(looseName(name), { index });
    for (const entry of entries.keys()) byLooseName.set(looseName(`${name} ${entry + 1}`), { index, entry });
  });
  return (name) => byExactName.get(name) ?? byLooseName.get(looseName(name));
}

/**
 * How to read a column for a model that was not fitted on this page, and so has no formats. The model's role and `levels`
 * say which type of cell it needs. The column keeps its own format if that gives such cells, less the guessed convention.
 */
function formatSuiting(
  { format: { convention, ...format }, numberFormat }: DescribedColumn,
  levels: Feature['levels'],
  { role, length }: Partial<ColumnSchema> = {},
): CellFormat {
  const { type } = format;
  if (length) return { type: 'vector', length };
  if (role === 'date') return type === 'date' ? format : { type: 'date' };
  if (levels?.some((level) => typeof level === 'string'))
    return type === 'tick' && levels.includes('yes') && levels.includes('no') ? format : { type: 'text' };
  if (levels?.some((level) => typeof level === 'boolean')) return { type: 'boolean' };
  const givesNumbers = type === 'number' || type === 'time' || type === 'date';
  return numberFormat ?? (givesNumbers ? format : { type: 'number' });
}

/** Finds each of a model's columns in a table, with all that the model says of how to read it. */
export function matchColumns(
  names: readonly string[],
  { schema = {}, levels }: Pick<Model, 'schema' | 'levels'>,
  columns: readonly DescribedColumn[],
): Feature[] {
  const find = columnFinder(columns, names);
  const missing = names.filter((name) => !find(name)).map((name) => ({ name }));
  if (missing.length > 0)
    throw new Error(
      `The model needs ${namesOf(missing)}, which the table lacks. It has ${namesOf(columns)}.`,
    );
  // `levels` has one item for each column, but a vector takes one for each of its entries.
  let levelsIndex = 0;
  return names.map((name) => {
    const place = find(name) as Place;
    const columnSchema = Object.hasOwn(schema, name) ? schema[name] : undefined;
    const learnt = levels?.[levelsIndex];
    levelsIndex += columnSchema?.length ?? 1;
    if (place.entry !== undefined) return { name, ...place };
    const savedFormat = columnSchema?.format as CellFormat | undefined;
    const format = savedFormat ?? formatSuiting(columns[place.index], learnt, columnSchema);
    return { name, ...place, format, gapWords: columnSchema?.missingTexts, levels: learnt };
  });
}

/** Finds the column that a model predicts, if the table has it, and spells its classes as the model does. */
export function matchTarget(
  name: string,
  classes: readonly Label[] | undefined,
  features: readonly Feature[],
  columns: readonly DescribedColumn[],
): Feature | undefined {
  const place = columnFinder(columns, [name])(name);
  if (!place || features.some(({ index }) => index === place.index)) return undefined;
  // It is no feature, so words in it must not stop the prediction.
  const format = { ...formatSuiting(columns[place.index], classes), hasWords: true };
  return { name, index: place.index, format, levels: classes, gapWords: features[0].gapWords };
}

/** Names the values of `x` that the features' model has not learnt. */
export function describeUnseenLevels(x: ColumnTable, features: readonly Feature[]): string[] {
  return features.flatMap(({ name, levels }) => {
    const column = levels && findColumn(x, name);
    if (!column) return [];
    const find = levelFinder(levels);
    const unseen = distinctValues(column).filter((value) => find(value) === undefined);
    if (unseen.length === 0) return [];
    const values = listed(unseen.map((value) => quoted(`${value}`)));
    return [`In ${quoted(name)}, the model has never seen ${values}, and takes each for a gap.`];
  });
}
