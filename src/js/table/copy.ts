// Copies a table into the module, as numbers: NaN for a gap, and a level's place for a category.

import type { Call } from '../call.js';
import { describe } from '../errors.js';
import { refuse } from '../input/checks.js';
import { columnCount, featureNames, named } from '../input/model.js';
import { noticesBefore } from '../input/notices.js';
import type { EncodingOptions, Label, ModelBase, TableOptions } from '../types.js';
import { distinctValues, failAmongNumbers, isText, MAX_LEVELS, sortedLevels, writeLevels } from './levels.js';
import type { CoreEncoderOptions, NativeTable } from './native.js';
import { isNamed, openTable, sourceOf } from './open.js';
import { usableColumns } from './roles.js';
import { failAtCell, failTable, type Source } from './source.js';

type Levels = (Label[] | null)[];

interface CopiedTable {
  source: Source;
  table: NativeTable;
  rows: number;
  cols: number;
}

export type ModelAndRows<Model> = CopiedTable & { model: Model };

export interface NewTable extends CopiedTable {
  /** To spread into the core's options, after the caller's. */
  options: CoreEncoderOptions;
  /** Adds what the core does not keep to a model that it made of this table. */
  describe<Core extends ModelBase>(model: Core): Core;
}

/** Also gives, for each column that has one, the first row whose cell is neither a number nor a gap. */
function copyNumbers(call: Call, source: Source): [CopiedTable, Map<number, number>] {
  const { name, rows, cols } = source;
  const table = call.own(call.native.newTable(name, rows, cols));
  const strangers = new Map<number, number>();
  source.copyNumbers(table.view(), (row, column) => {
    if (!strangers.has(column)) strangers.set(column, row);
  });
  return [{ source, table, rows, cols }, strangers];
}

function checkCells(source: Source, table: NativeTable, allowGaps: boolean): void {
  const position = table.firstBadCell(allowGaps);
  if (position < 0) return;
  const row = Math.floor(position / source.cols);
  const column = position % source.cols;
  if (Number.isFinite(source.cell(row, column)))
    failAtCell(source, row, column, '; it must be within the limit of ±1e150', 'out-of-range');
  failAtCell(source, row, column, allowGaps ? undefined : '; every cell must be a finite number');
}

function sourceOfWidth(name: string, value: unknown, columns?: readonly string[], width?: number): Source {
  const table = openTable(name, value);
  const { cols } = isNamed(table) ? sourceOf(table, columns) : table;
  if (width !== undefined && cols !== width)
    failTable(name, `has ${cols} columns, but the model needs ${width}`);
  return sourceOf(table, columns);
}

function writeCategories(source: Source, table: NativeTable, levels: Levels | undefined): void {
  levels?.forEach((own, column) => {
    if (own) writeLevels(source, column, own, table.view());
  });
}

/** For a table in which every cell must be a finite number. */
export function copyTable(
  call: Call,
  name: string,
  value: unknown,
  columns?: readonly string[],
  width?: number,
): CopiedTable {
  const source = sourceOfWidth(name, value, columns, width);
  const [copied] = copyNumbers(call, source);
  checkCells(source, copied.table, false);
  return copied;
}

function placesOf(categorical: readonly (string | number)[], { headings, cols }: Source): number[] {
  const columns = headings?.map(({ name }) => name);
  return categorical.map((entry, i) => {
    const place = typeof entry === 'number' ? entry : (columns?.indexOf(entry) ?? -1);
    if (place >= 0 && place < cols) return place;
    const names = columns ? `one of the columns ${describe(columns)}, or ` : '';
    return refuse(
      'invalid-option',
      `categorical[${i}]`,
      entry,
      `${names}a column's number from 0 to ${cols - 1}`,
    );
  });
}

function findLevels(source: Source, strangers: Map<number, number>, asked: number[]): Levels | undefined {
  const levels: Levels = new Array(source.cols).fill(null);
  for (const column of new Set([...strangers.keys(), ...asked])) {
    const distinct = distinctValues(source, column, MAX_LEVELS);
    if (!asked.includes(column) && !isText(distinct))
      failAmongNumbers(source, strangers.get(column) as number, column, true);
    levels[column] = sortedLevels(source, column, distinct);
  }
  return levels.some(Boolean) ? levels : undefined;
}

/** Copies the table that a model starts from. A column that repeats `labels` is no feature, unless it is named. */
export function copyNewTable(call: Call, x: unknown, options: EncodingOptions, labels?: unknown): NewTable {
  const { categorical = [], standardize = 'auto' } = options;
  const table = openTable('x', x);
  const { columns, notices } =
    isNamed(table) && !options.columns
      ? usableColumns(table, categorical, labels)
      : { columns: options.columns, notices: [] };
  const source = sourceOf(table, columns);
  const asked = placesOf(categorical, source);
  const [copied, strangers] = copyNumbers(call, source);
  const levels = findLevels(source, strangers, asked);
  writeCategories(source, copied.table, levels);
  checkCells(source, copied.table, true);
  return {
    ...copied,
    options: { columns, levels, standardize: standardize === 'auto' ? undefined : standardize },
    describe: (model) => ({
      ...model,
      ...named(columns),
      ...(levels && { levels }),
      features: featureNames(source.cols, columns, levels),
      ...noticesBefore(model, notices),
    }),
  };
}

/** Copies `x` for a model. Records are read by the model's names; a model without any takes the call's. */
export function copyRowsFor<Model extends ModelBase>(
  call: Call,
  model: Model,
  features: number,
  x: unknown,
  { columns: given }: TableOptions,
): ModelAndRows<Model> {
  if (given && model.columns && JSON.stringify(given) !== JSON.stringify(model.columns)) {
    refuse('invalid-option', 'columns', given, `left out, or the model's own: ${describe(model.columns)}`);
  }
  const { levels, columns = given } = model;
  const source = sourceOfWidth('x', x, columns, columnCount(model, features));
  const [copied, strangers] = copyNumbers(call, source);
  for (const [column, row] of strangers) if (!levels?.[column]) failAmongNumbers(source, row, column, false);
  writeCategories(source, copied.table, levels);
  checkCells(source, copied.table, true);
  const names = (columns === model.columns && model.features) || featureNames(source.cols, columns, levels);
  return { model: { ...model, ...named(columns), features: names, ...noticesBefore(model, []) }, ...copied };
}
