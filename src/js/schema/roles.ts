// Decides which columns of a table are used. This is the part of inferring a schema that needs the table's names and
// text, which the core never sees.

import { describe } from '../errors.js';
import { isList, refuse } from '../input/checks.js';
import type { Notice } from '../input/notices.js';
import { isGap, isLabel, plainCell } from '../table/cells.js';
import { type Field, fieldSource, fieldsOf } from '../table/field.js';
import { type Counts, countValues } from '../table/levels.js';
import { fieldsCalled, isNamed, type OpenTable, sourceOf } from '../table/open.js';
import { checkField } from '../table/vectors.js';
import type { EncodingOptions } from '../types.js';
import { FEW_LEVELS, hardlyRepeats, isText } from './categories.js';
import { holdsDates, withGapsFor } from './cells.js';
import { entryFor } from './checks.js';
import { countsRows, holdsIds } from './ids.js';
import type { Cause, ColumnOverrides } from './types.js';

/** Each completes "It holds …". */
const HOLDINGS: Record<Exclude<Cause, 'declared'>, string> = {
  labels: 'the labels themselves',
  empty: 'only empty cells',
  objects: 'no numbers, strings, booleans or vectors of one length',
  names: 'too many different texts for a category',
  id: 'IDs, which name things and measure nothing',
  counter: 'a count of the rows, which measures nothing',
};

/** The kinds of model that read a table in a way of their own. */
export type Purpose = 'map' | 'predictor';

/** One of the caller's columns. */
export interface TableColumn {
  /** Its name or, if it has none, its number. */
  key: string;
  /** One, or one for each entry of its vectors. The declared `missingTexts` are null in them. */
  fields: Field[];
  overrides: ColumnOverrides;
  /** Why it is unused. */
  cause?: Cause;
  /** The counts of its values, if judging it took them all, so that they need not be taken again. */
  counts?: Counts;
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
  for (let row = 0; row < rows && 2 * numbers < rows && 2 * others <= rows; row++) {
    const value = plainCell(cell(row));
    if (isGap(value)) continue;
    if (typeof value === 'number') numbers++;
    else others++;
  }
  return numbers >= others;
}

function holdsNames(table: OpenTable, column: TableColumn): boolean {
  const [field] = column.fields;
  if (field.numbers || isMostlyNumbers(table.rows, field)) return false;
  const most = Math.max(FEW_LEVELS, table.rows / 2);
  const counts = countValues(fieldSource(table, [field]), 0, most);
  if (counts.size <= most) column.counts = counts;
  return hardlyRepeats(counts) && (field.isText || isText(counts));
}

function idCause(rows: number, field: Field): Cause | undefined {
  const cause = holdsIds(field, rows) ? 'id' : countsRows(field, rows) ? 'counter' : undefined;
  return cause && !holdsDates(field, rows) ? cause : undefined;
}

/** For a column of single cells that the caller has not asked for. */
function guessCause(
  table: OpenTable,
  column: TableColumn,
  isCategory: boolean,
  labels: unknown,
): Cause | undefined {
  const [field] = column.fields;
  const { rows } = table;
  if (holdsLabels(rows, field, labels)) return 'labels';
  if (!someCell(rows, [field], (cell) => isLabel(cell) || (typeof cell === 'number' && !isGap(cell))))
    return 'objects';
  if (isCategory || holdsDates(field, rows)) return undefined;
  return idCause(rows, field) ?? (holdsNames(table, column) ? 'names' : undefined);
}

function listColumns(table: OpenTable, options: EncodingOptions): TableColumn[] {
  const listed = isNamed(table)
    ? (options.columns ?? table.keys()).map((key) => ({ key, fields: fieldsCalled(table, key) }))
    : fieldsOf(sourceOf(table, options.columns)).map((field) => ({ key: field.name, fields: [field] }));
  const keys = new Set(listed.map(({ key }) => key));
  for (const [key, { role }] of Object.entries(options.schema ?? {})) {
    // A schema that was inferred from the whole table also lists what the caller has since left out.
    if (!keys.has(key) && role !== 'unused')
      refuse('invalid-option', 'a key of schema', key, `one of the columns ${describe([...keys])}`);
  }
  return listed.map(({ key, fields }) => {
    const overrides = entryFor(options.schema, key) ?? {};
    return { key, overrides, fields: fields.map((field) => withGapsFor(field, overrides.missingTexts)) };
  });
}

/** In a table of x and y, an x that counts 1, 2, 3 is data. A predictor's target has been set aside already. */
function keepingAxis(columns: TableColumn[], purpose: Purpose | undefined): TableColumn[] {
  const isPlot = columns.length === 2 && purpose !== 'predictor';
  if (!isPlot && columns.some(({ cause }) => !cause)) return columns;
  return columns.map((column) => (column.cause === 'counter' ? { ...column, cause: undefined } : column));
}

/** Every column of the table, or those that `options.columns` names. `labels` are those of a classifier. */
export function judgeColumns(
  table: OpenTable,
  options: EncodingOptions,
  labels?: unknown,
  purpose?: Purpose,
): TableColumn[] {
  const { columns: names, categorical = [] } = options;
  const causeOf = (column: TableColumn, position: number): Cause | undefined => {
    const { key, fields, overrides } = column;
    const [field] = fields;
    if (overrides.role === 'unused' || overrides.weight === 0) return 'declared';
    checkField(field);
    if (!someCell(table.rows, fields, (cell) => !isGap(cell))) return 'empty';
    if (overrides.role || field.vector !== undefined) return undefined;
    if (isNamed(table))
      return names ? undefined : guessCause(table, column, categorical.includes(key), labels);
    // To name the columns of rows or a matrix is not to ask for their IDs.
    const isAsked = categorical.includes(key) || categorical.includes(position);
    return names && !isAsked ? idCause(table.rows, field) : undefined;
  };
  const columns = listColumns(table, options);
  for (const [position, column] of columns.entries()) column.cause = causeOf(column, position);
  return keepingAxis(columns, purpose);
}

export function reasonForLeavingOut(cause: Cause): string {
  return cause === 'declared' ? 'It is unused, as declared.' : `It holds ${HOLDINGS[cause]}.`;
}

/** How a notice lists columns. */
export function listOfColumns(keys: readonly string[], haveNames: boolean): string {
  return keys.map((key) => (haveNames ? JSON.stringify(key) : `column ${key}`)).join(', ');
}

/** One notice for each cause. The caller needs none of the columns that they left out themselves. */
export function leftOutNotices(columns: readonly TableColumn[], haveNames: boolean): Notice[] {
  return Object.entries(HOLDINGS).flatMap(([cause, holding]) => {
    const keys = columns.filter((column) => column.cause === cause).map(({ key }) => key);
    const text = `Left out for holding ${holding}: ${listOfColumns(keys, haveNames)}.`;
    return keys.length > 0 ? [{ code: 'left-out', text, columns: keys }] : [];
  });
}
