// From JSON to rows of cells, in each of the layouts that pandas writes.

import { checkShape } from '../table/limits.js';
import type { Grid } from '../table/types.js';
import { isRecord, NUMERAL_MARK, namedGrid, recordsGrid, rowsOf } from './records.js';

/** Captures a key that is a whole number, or a numeral, among which are Python's. Other strings are passed over. */
const TOKEN = /"(\d+)"(?=\s*:)|"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity|-?\d[-+.\deE]*)/g;
/** Text that was copied from a page may have these lines. */
const FENCE_OR_COMMENT = /^(```|\/\/).*/gm;
const RECORD_ON_EACH_LINE = /^\s*\{.*\}\s*\n\s*\{/;

/** JSON.parse would round long numbers, refuse NaN, and sort the keys that are whole numbers. So they are marked. */
function parseAsWritten(source: string): unknown {
  const text = source.replace(FENCE_OR_COMMENT, '');
  const json = RECORD_ON_EACH_LINE.test(text) ? `[${text.trim().replace(/\s*\n\s*/g, ',')}]` : text;
  const marked = json.replace(TOKEN, (token, key, numeral) => {
    const isKept = !key && (!numeral || JSON.stringify(Number(numeral)) === numeral);
    return isKept ? token : JSON.stringify(NUMERAL_MARK + (key ?? numeral));
  });
  return JSON.parse(marked);
}

function isCollection(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || isRecord(value);
}

function isTable(value: unknown): value is unknown[] {
  return Array.isArray(value) && isCollection(value[0]);
}

function arrayGrid(table: unknown[]): Grid {
  return table.every(Array.isArray) ? { rows: rowsOf(table), options: {} } : recordsGrid(table);
}

/** The rows' keys become a column, unless they only count the rows. */
function indexedGrid(names: unknown[], keys: unknown[], rows: unknown[][]): Grid {
  if (keys.every((key, row) => `${key}`.replace(NUMERAL_MARK, '') === `${row}`))
    return namedGrid(names, rows);
  return namedGrid(
    ['index', ...names],
    rows.map((cells, row) => [keys[row], ...cells]),
  );
}

/** An object of columns, or of rows. The rows are the side whose keys are numbers, or else the longer side. */
function keyedGrid(table: Record<string, Record<string, unknown>>): Grid {
  const outer = Object.keys(table);
  const inner = [...new Set(Object.values(table).flatMap(Object.keys))];
  const areNumbers = (keys: string[]): boolean =>
    keys.every((key) => /^\d+$/.test(key.replace(NUMERAL_MARK, '')));
  const holdsRows = areNumbers(outer) === areNumbers(inner) ? outer.length > inner.length : areNumbers(outer);
  const [keys, names] = holdsRows ? [outer, inner] : [inner, outer];
  checkShape(keys.length, names.length);
  const rows = keys.map((key) => names.map((name) => (holdsRows ? table[key][name] : table[name][key])));
  return indexedGrid(names, keys, rows);
}

export function jsonGrid(source: string): Grid {
  const parsed = parseAsWritten(source) as unknown[] | Record<string, unknown>;
  if (Array.isArray(parsed)) return arrayGrid(parsed);
  const { columns, index, data } = parsed;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray))
    return indexedGrid(columns, Array.isArray(index) ? index : [], data);

  const members = Object.values(parsed);
  const tables = members.filter(isTable);
  // Beside other columns of its length, an array of lists is a column too.
  const areColumns =
    members.length > 1 && members.every((each) => Array.isArray(each) && each.length === tables[0]?.length);
  if (tables.length === 1 && !areColumns) return arrayGrid(tables[0]);
  if (areColumns || (tables.length === 0 && members.every(isCollection)))
    return keyedGrid(parsed as Record<string, Record<string, unknown>>);
  throw new Error('It is JSON, but not one array of records, or one object of columns.');
}
