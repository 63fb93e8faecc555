import { type ColumnTable, cellAt, hasIdName } from 'initlab';
import { findColumn } from '../../table/columns.js';
import type { PageTable } from './page-table.js';
import type { JudgedColumn } from './types.js';

/** How a list on the page tells a table's rows apart. */
export interface RowNames {
  heading: string;
  nameOf(row: number): string;
}

/** Text that is longer than this, on average, is a note. The limit leaves room for a firm's name or a film's title. */
const LONGEST_NAME = 40;

/** The mean length of the column's different texts. */
function meanLength({ levels = [] }: JudgedColumn): number {
  return levels.join('').length / levels.length;
}

/** Names the rows by the first of these that the table has: an ID, short names, a counter, or the line in the file. */
export function rowNamesOf(table: PageTable, whole: ColumnTable): RowNames {
  const mostlyKnown = table.columns.filter(({ gaps }) => gaps < table.rows / 2);
  const isText = ({ judged, declared }: JudgedColumn): boolean =>
    judged.cause === 'names' || declared === 'text';
  const described =
    mostlyKnown.find(({ name, judged }) => judged.cause === 'id' || hasIdName(name)) ??
    mostlyKnown.find((column) => isText(column) && meanLength(column) <= LONGEST_NAME) ??
    mostlyKnown.find(({ judged, declared }) => judged.cause === 'counter' || declared === 'index');
  const column = findColumn(whole, described?.name);
  if (!column) return { heading: 'Line', nameOf: (row) => `${table.lines[row]}` };
  return { heading: column.name, nameOf: (row) => `${cellAt(column, row) ?? `Line ${table.lines[row]}`}` };
}
