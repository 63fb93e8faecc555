// From the page's `data` or `added` to a table.

import { sum } from 'd3-array';
import { type ColumnTable, type Table, toColumn, toColumns } from 'initlab';
import { wordError } from '../../../ui/errors.js';
import { quoted } from '../../../ui/format.js';
import type { MapData, MapRows } from '../types.js';
import { countText } from '../words.js';
import { type MapTable, unusedName } from './table.js';

const MOST_ROWS = 500_000;
const MOST_CELLS = 60_000_000;

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function isColumnTable(data: MapData): data is ColumnTable {
  return typeof (data as ColumnTable).rows === 'number';
}

function checkLimit(count: number, limit: number, noun: string): void {
  if (count > limit)
    throw new Error(`A map takes up to ${countText(limit)} ${noun}, not ${countText(count)}.`);
}

/** This comes before any column is made, as a table that is too large could exhaust the page's memory. */
export function checkSize(rows: number, countColumns: () => number): void {
  checkLimit(rows, MOST_ROWS, 'rows');
  checkLimit(rows * countColumns(), MOST_CELLS, 'cells');
}

/** A key whose first cell is a vector counts for each of its entries. */
function countRecordColumns(records: readonly unknown[]): number {
  const widths = new Map<string, number>();
  for (const record of records as (Record<string, unknown> | null)[]) {
    for (const key of Object.keys(record ?? {})) {
      if (widths.has(key)) continue;
      const cell = record?.[key];
      widths.set(key, isList(cell) ? cell.length : 1);
    }
  }
  return sum(widths.values());
}

function fromRecords(records: readonly unknown[]): MapTable {
  checkSize(records.length, () => countRecordColumns(records));
  return { ...toColumns(records as Table), form: 'records' };
}

function fromArrays(rows: MapRows['rows'], names: MapRows['columns']): MapTable {
  const width = rows[0].length;
  checkSize(rows.length, () => width);
  if (!names) {
    const columns = Array.from({ length: width }, (_, index) => `Column ${index + 1}`);
    return { ...toColumns(rows, { columns }), form: 'bare arrays' };
  }
  if (!Array.isArray(names) || names.length !== width || new Set(names).size !== width) {
    throw new Error(`“columns” must be an array of ${width} different names, one for each column.`);
  }
  return { ...toColumns(rows, { columns: names.map(String) }), form: 'named arrays' };
}

/** The columns are shared with the page, not copied. */
function fromColumns(given: ColumnTable): MapTable {
  const { rows, columns } = toColumns(given);
  checkSize(rows, () => columns.length);
  return { rows, columns: [...columns], form: 'records' };
}

function withLabels(table: MapTable, labels: ArrayLike<unknown>): MapTable {
  if (labels.length !== table.rows)
    throw new Error(`The data has ${table.rows} rows but ${labels.length} labels.`);
  const column = toColumn(unusedName(table, 'Label'), labels, 'category');
  return { ...table, columns: [...table.columns, column], labels: column };
}

function fromAnyForm(data: MapData, property: string): MapTable {
  if (isColumnTable(data)) return fromColumns(data);
  const { rows, labels, columns } = (Array.isArray(data) ? { rows: data } : data) as MapRows;
  if (!Array.isArray(rows)) {
    throw new Error(
      `${quoted(property)} must be an array of records, { rows, labels, columns } or a ColumnTable.`,
    );
  }
  const table = isList(rows[0]) ? fromArrays(rows, columns) : fromRecords(rows);
  return labels ? withLabels(table, labels) : table;
}

/** `property` names the data in a message. */
export function toMapTable(data: MapData, property: string): MapTable {
  try {
    return fromAnyForm(data, property);
  } catch (error) {
    throw new Error(wordError(error as Error, { table: quoted(property) }), { cause: error });
  }
}
