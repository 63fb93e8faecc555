// Decides which columns of a table are used. This is the part of inferring a schema that needs the table's text,
// which the core never sees.

import { describe } from '../errors.js';
import { isList, refuse } from '../input/checks.js';
import type { Notice } from '../input/notices.js';
import { isGap, isLabel, plainCell } from '../table/cells.js';
import { type Field, fieldSource, fieldsOf } from '../table/field.js';
import { distinctValues, isText, MAX_LEVELS } from '../table/levels.js';
import { fieldsCalled, isNamed, type OpenTable, sourceOf } from '../table/open.js';
import type { EncodingOptions } from '../types.js';
import { entryFor } from './checks.js';
import type { ColumnOverrides } from './types.js';

/** Text with more levels is taken for names, and makes features that few rows share. */
const MOST_LEVELS_UNASKED = 100;
/** With this many levels or fewer, a short table's text may still be a category. */
const FEW_LEVELS = 10;

/** Why a column is unused. Each completes "It holds …". */
const HOLDINGS = {
  labels: 'the labels themselves',
  empty: 'only empty cells',
  objects: 'no numbers, strings, booleans or vectors of one length',
  names: 'too many different texts for a category',
};

type Exclusion = keyof typeof HOLDINGS | 'declared';

/** One of the caller's columns. */
export interface TableColumn {
  /** Its name or, if it has none, its number. */
  key: string;
  /** One, or one for each entry of its vectors. */
  fields: Field[];
  overrides: ColumnOverrides;
  /** Why it is unused. */
  exclusion?: Exclusion;
}

function someCell(rows: number, fields: Field[], holds: (cell: unknown) => boolean): boolean {
  return fields.some(({ cell }) => {
    for (let row = 0; row < rows; row++) if (holds(plainCell(cell(row)))) return true;
    return false;
  });
}

/** Labels are often a column's cells after `String`, `Number` or `!!`. */
function holdsLabels(rows: number, { cell }: Field, labels: unknown): boolean {
  if (!isList(labels) || labels.length !== rows) return false;
  for (let row = 0; row < rows; row++) {
    const label = labels[row];
    const convert = typeof label === 'string' ? String : typeof label === 'boolean' ? Boolean : Number;
    const value = cell(row);
    if (typeof value === 'symbol' || convert(value) !== label) return false;
  }
  return true;
}

/** This spares a column of numbers the search for its distinct values. */
function isMostlyNumbers(rows: number, { cell }: Field): boolean {
  let others = 0;
  let numbers = 0;
  for (let row = 0; row < rows && 2 * numbers < rows; row++) {
    const value = plainCell(cell(row));
    if (isGap(value)) continue;
    if (typeof value === 'number') numbers++;
    else others++;
  }
  return numbers >= others;
}

function looksLikeNames(table: OpenTable, field: Field): boolean {
  if (field.numbers || isMostlyNumbers(table.rows, field)) return false;
  const distinct = distinctValues(fieldSource(table, [field]), 0, MAX_LEVELS);
  const levels = distinct.values.length;
  const seldomRepeats =
    levels > FEW_LEVELS ? 2 * levels > distinct.known : levels > 2 && levels === distinct.known;
  return isText(distinct) && (levels > MOST_LEVELS_UNASKED || seldomRepeats);
}

/** For a column that the caller has not asked for. */
function guessExclusion(
  table: OpenTable,
  fields: Field[],
  isCategory: boolean,
  labels: unknown,
): Exclusion | undefined {
  const [field] = fields;
  if (field.vector !== undefined) return undefined;
  if (holdsLabels(table.rows, field, labels)) return 'labels';
  if (!someCell(table.rows, fields, (cell) => isLabel(cell) || (typeof cell === 'number' && !isGap(cell))))
    return 'objects';
  return !isCategory && looksLikeNames(table, field) ? 'names' : undefined;
}

function listColumns(
  table: OpenTable,
  names: readonly string[] | undefined,
): Pick<TableColumn, 'key' | 'fields'>[] {
  if (isNamed(table))
    return (names ?? table.keys()).map((key) => ({ key, fields: fieldsCalled(table, key) }));
  return fieldsOf(sourceOf(table, names)).map((field) => ({ key: field.name, fields: [field] }));
}

/** Every column of the table, or those that `options.columns` names. `labels` are those of a classifier. */
export function judgeColumns(table: OpenTable, options: EncodingOptions, labels: unknown): TableColumn[] {
  const columns = listColumns(table, options.columns);
  const keys = new Set(columns.map(({ key }) => key));
  for (const [key, { role }] of Object.entries(options.schema ?? {})) {
    // A schema that was inferred from the whole table also lists what the caller has since left out.
    if (!keys.has(key) && role !== 'unused')
      refuse('invalid-option', 'a key of schema', key, `one of the columns ${describe([...keys])}`);
  }
  const areAllAsked = !isNamed(table) || options.columns !== undefined;
  return columns.map(({ key, fields }) => {
    const overrides = entryFor(options.schema, key) ?? {};
    const excluded = (exclusion?: Exclusion): TableColumn => ({ key, fields, overrides, exclusion });
    if (overrides.role === 'unused' || overrides.weight === 0) return excluded('declared');
    if (!someCell(table.rows, fields, (cell) => !isGap(cell))) return excluded('empty');
    if (areAllAsked || overrides.role) return excluded(undefined);
    return excluded(guessExclusion(table, fields, options.categorical?.includes(key) ?? false, labels));
  });
}

export function reasonForLeavingOut(exclusion: Exclusion): string {
  return exclusion === 'declared' ? 'It is unused, as declared.' : `It holds ${HOLDINGS[exclusion]}.`;
}

/** One notice for each reason. The caller needs none of the columns that they left out themselves. */
export function leftOutNotices(columns: readonly TableColumn[], haveNames: boolean): Notice[] {
  return Object.entries(HOLDINGS).flatMap(([exclusion, holding]) => {
    const keys = columns.filter((column) => column.exclusion === exclusion).map(({ key }) => key);
    const list = keys.map((key) => (haveNames ? JSON.stringify(key) : `column ${key}`)).join(', ');
    return keys.length > 0
      ? [{ code: 'left-out', text: `Left out for holding ${holding}: ${list}.`, columns: keys }]
      : [];
  });
}
