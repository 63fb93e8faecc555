import type { TableFault } from 'initlab';

/** What a page calls the table that it gave the package, and that table's rows. */
export interface TableWords {
  table?: string;
  /** It gets the row's index, from 0, and gives such words as "line 7". */
  row?(index: number): string;
}

/** The package calls its main table this, a name that the reader never sees. */
const MAIN_TABLE = 'x';

/** An error's message in a page's own words, built from its fields. Any other error keeps its message. */
export function wordError(error: Error & Partial<TableFault>, words: TableWords = {}): string {
  const { table, row, column, problem } = error;
  if (table !== MAIN_TABLE || problem === undefined) return error.message;
  const places: string[] = [];
  if (row !== undefined) places.push(words.row?.(row) ?? `row ${row}`);
  if (column !== undefined) places.push(`column ${JSON.stringify(column)}`);
  const name = words.table ?? 'the data';
  return places.length > 0 ? `${name}: ${places.join(', ')} ${problem}` : `${name} ${problem}`;
}
