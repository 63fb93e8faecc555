import { cleanCell } from '../../table/cells.js';
import { checkShape } from '../table/limits.js';
import type { Grid, ReadOptions, Row } from '../table/types.js';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Rows of typed values, from a workbook or from JSON, as the text that a CSV file would hold. */
export function rowsOf(table: readonly (readonly unknown[])[]): Row[] {
  const textOf = (value: unknown): string => {
    if (value instanceof Date) return value.toJSON()?.replace(/(T00:00:00)?\.000Z$/, '') ?? '';
    return cleanCell(isObject(value) ? JSON.stringify(value) : `${value ?? ''}`);
  };
  return table.map((values, index) => ({ line: index + 1, cells: values.map(textOf) }));
}

/** { a: { b: 1 } } has the column a.b. */
function fieldsOf(record: object, prefix = ''): [string, unknown][] {
  return Object.entries(record).flatMap(([key, value]): [string, unknown][] =>
    isObject(value) && !Array.isArray(value) ? fieldsOf(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

/** An array of records or rows, an object with one such array, or one record on each line. */
export function jsonGrid(source: string, options: ReadOptions): Grid {
  // Python writes NaN for a gap, and a copy from a page may have a fence or a comment.
  const text = source.replace(/(?<=": ?)NaN(?=[,}\n])/g, 'null').replace(/^(```|\/\/).*/gm, '');
  const isLines = /^\s*\{.*\}\s*\n\s*\{/.test(text);
  const parsed: object = JSON.parse(isLines ? `[${text.trim().replace(/\s*\n\s*/g, ',')}]` : text);
  const isTable = (value: unknown): value is object[] => Array.isArray(value) && isObject(value[0]);
  const tables = (Array.isArray(parsed) ? [parsed] : Object.values(parsed)).filter(isTable);
  if (tables.length !== 1) throw new Error('It is JSON, but not one array of records.');
  if (tables[0].every(Array.isArray)) return { rows: rowsOf(tables[0]), options };
  const records = tables[0].map((record) => new Map(fieldsOf(record ?? {})));
  const names = [...new Set(records.flatMap((record) => [...record.keys()]))];
  checkShape(records.length, names.length);
  const rows = rowsOf([names, ...records.map((record) => names.map((name) => record.get(name)))]);
  return { rows, options: { ...options, headerLine: 1, firstLine: 2, lastLine: rows.length } };
}
