import { quoted } from '../../../ui/format.js';
import type { MapData } from '../types.js';
import { type Cell, type Column, cellAt, classColumn, isIdentifier, toColumn } from './column.js';

/** A page's data, column by column. */
export interface MapTable {
  rows: number;
  /** With `labels` last. */
  columns: Column[];
  labels?: Column;
  /** How the page gave its rows. Bare arrays had no names for their columns. */
  form: 'records' | 'named arrays' | 'bare arrays';
}

export const MOST_ROWS = 500_000;
export const MOST_CELLS = 60_000_000;

const isRow = (row: unknown): row is ArrayLike<unknown> => Array.isArray(row) || ArrayBuffer.isView(row);

/** `property` names the data in a message. */
export function toTable(data: MapData, property: string): MapTable {
  const given = (Array.isArray(data) ? { rows: data } : data) as Exclude<MapData, readonly object[]>;
  const { rows, labels } = given;
  if (!Array.isArray(rows))
    throw new Error(`“${property}” must be an array of records, or { rows, labels, columns }.`);
  checkSize(rows.length, 1);
  const table = isRow(rows[0]) ? fromArrays(rows, given.columns) : fromRecords(rows);
  if (!labels) return table;
  if (labels.length !== rows.length)
    throw new Error(`The data has ${rows.length} rows but ${labels.length} labels.`);
  const name = unusedName(table, 'Label');
  const column = classColumn(name, rows.length, (row) => labels[row]);
  return { ...table, columns: [...table.columns, column], labels: column };
}

export function unusedName(table: MapTable, name: string): string {
  return findColumn(table, name) ? unusedName(table, `${name}′`) : name;
}

function checkSize(rows: number, columns: number): void {
  const refuse = (limit: number, noun: string, count: number): never => {
    throw new Error(
      `A map takes up to ${limit.toLocaleString('en')} ${noun}, not ${count.toLocaleString('en')}.`,
    );
  };
  if (rows > MOST_ROWS) refuse(MOST_ROWS, 'rows', rows);
  if (rows * columns > MOST_CELLS) refuse(MOST_CELLS, 'cells', rows * columns);
}

function fromArrays(rows: ArrayLike<unknown>[], names?: readonly string[]): MapTable {
  const count = rows.length;
  const width = rows[0].length;
  checkSize(count, width);
  const ragged = rows.findIndex((row) => !isRow(row) || row.length !== width);
  if (ragged >= 0) throw new Error(`“rows[${ragged}]” must be an array as long as the first row.`);
  if (names && !(Array.isArray(names) && names.length === width && new Set(names).size === width))
    throw new Error(`“columns” must be an array of ${width} different names, one for each column.`);
  const columns = Array.from({ length: width }, (_, at) =>
    toColumn(String(names?.[at] ?? `Column ${at + 1}`), count, (row) => rows[row][at]),
  );
  return { rows: count, columns, form: names ? 'named arrays' : 'bare arrays' };
}

function fromRecords(records: Record<string, unknown>[]): MapTable {
  const stray = records.findIndex((record) => typeof record !== 'object' || !record || isRow(record));
  if (stray >= 0) throw new Error(`Row ${stray} of the data must be a record, such as { height: 25 }.`);
  const names = new Set<string>();
  for (const record of records) for (const name of Object.keys(record)) names.add(name);
  checkSize(records.length, names.size);
  const columns = [...names].map((name) =>
    toColumn(name, records.length, (row) => (Object.hasOwn(records[row], name) ? records[row][name] : null)),
  );
  return { rows: records.length, columns, form: 'records' };
}

export function findColumn({ columns }: MapTable, name: string): Column | undefined {
  return columns.find((column) => column.name === name);
}

export function requireColumn(table: MapTable, name: string): Column {
  const column = findColumn(table, name);
  if (!column) throw new Error(`The data has no column called ${quoted(name)}.`);
  return column;
}

/** Columns by name, or by number from 0. Text parts them with commas or, if no name has one, spaces. */
export function columnsListed(table: MapTable, list: string | readonly (string | number)[]): Column[] {
  const parted = (text: string): string[] =>
    findColumn(table, text)
      ? [text]
      : text.split(text.includes(',') ? ',' : /\s+/).map((name) => name.trim());
  const items = typeof list === 'string' ? parted(list.trim()).filter((name) => name !== '') : list;
  return items.map(
    (item) =>
      findColumn(table, String(item)) ?? table.columns[Number(item)] ?? requireColumn(table, String(item)),
  );
}

export function unlabelled({ columns, labels }: MapTable): Column[] {
  return columns.filter((column) => column !== labels);
}

export function defaultNameColumn(table: MapTable): Column | undefined {
  return table.columns.find(isIdentifier);
}

/** One row's cells, by column. */
export type RowCells = (column: Column) => Cell;

export const cellsOf =
  (row: number): RowCells =>
  (column) =>
    cellAt(column, row);

/** A row in the form in which the page gave its own. */
export function asGiven(table: MapTable, cells: RowCells): object {
  const columns = unlabelled(table);
  if (table.form !== 'records') return columns.map(cells);
  return Object.fromEntries(columns.map((column) => [column.name, cells(column)]));
}

/** Frameworks make a new array for each render, which must not cost a new map. */
export function isSameTable(a: MapTable, b: MapTable): boolean {
  const isSame = <Item>(first: ArrayLike<Item> = [], second: ArrayLike<Item> = []): boolean =>
    first.length === second.length &&
    Array.prototype.every.call(first, (item, at) => Object.is(item, second[at]));
  const outline = ({ form, labels, columns }: MapTable): unknown[] => [
    form,
    !labels,
    ...columns.map(({ name }) => name),
  ];
  return (
    isSame(outline(a), outline(b)) &&
    a.columns.every(
      ({ values, levels }, at) =>
        isSame(values, b.columns[at].values) && isSame(levels, b.columns[at].levels),
    )
  );
}
