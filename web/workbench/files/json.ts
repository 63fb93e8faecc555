import { checkShape } from '../table/limits.js';
import type { Grid, ReadOptions } from '../table/types.js';
import { rowsOf } from './typed-cells.js';

/** Python writes NaN for a gap, which JSON does not allow. */
const PYTHON_NAN = /(?<=": ?)NaN(?=[,}\n])/g;
/** Text that was copied from a page may have these lines. */
const FENCE_OR_COMMENT = /^(```|\/\/).*/gm;
const RECORD_ON_EACH_LINE = /^\s*\{.*\}\s*\n\s*\{/;

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isTable(value: unknown): value is object[] {
  return Array.isArray(value) && isObject(value[0]);
}

/** { a: { b: 1 } } has the field a.b. */
function flatFields(record: object, prefix = ''): [string, unknown][] {
  return Object.entries(record).flatMap(([key, value]): [string, unknown][] => {
    const isNested = isObject(value) && !Array.isArray(value);
    return isNested ? flatFields(value, `${prefix}${key}.`) : [[prefix + key, value]];
  });
}

function parseTable(source: string): object[] {
  const text = source.replace(PYTHON_NAN, 'null').replace(FENCE_OR_COMMENT, '');
  const json = RECORD_ON_EACH_LINE.test(text) ? `[${text.trim().replace(/\s*\n\s*/g, ',')}]` : text;
  const parsed: object = JSON.parse(json);
  const tables = (Array.isArray(parsed) ? [parsed] : Object.values(parsed)).filter(isTable);
  if (tables.length !== 1) throw new Error('It is JSON, but not one array of records.');
  return tables[0];
}

/** Reads an array of records or rows, an object with one such array, or one record on each line. */
export function jsonGrid(source: string, options: ReadOptions): Grid {
  const table = parseTable(source);
  if (table.every(Array.isArray)) return { rows: rowsOf(table), options };
  const records = table.map((record) => new Map(flatFields(record ?? {})));
  const names = [...new Set(records.flatMap((record) => [...record.keys()]))];
  checkShape(records.length, names.length);
  const values = records.map((record) => names.map((name) => record.get(name)));
  const rows = rowsOf([names, ...values]);
  return { rows, options: { ...options, headerLine: 1, firstLine: 2, lastLine: rows.length } };
}
