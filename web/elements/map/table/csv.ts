import Papa from 'papaparse';
import { quoted } from '../../../ui/format.js';
import { parseNumber } from '../../fields.js';
import { type Cell, type Column, cellAt } from './column.js';
import { findColumn, type MapTable } from './table.js';

const GAP = /^(|na|n\/a|nan|null)$/i;

/** Some rows of some columns, for a spreadsheet. */
export function toCsv(columns: readonly Column[], rows: readonly number[]): Blob {
  const lines = [
    columns.map(({ name }) => name),
    ...rows.map((row) => columns.map((column) => cellAt(column, row))),
  ];
  // Text is quoted, whatever separator a spreadsheet assumes, and is never left to run as a formula.
  const csv = Papa.unparse(lines, {
    quotes: (cell: unknown) => typeof cell === 'string',
    escapeFormulae: /^[=+\-@\t\r]/,
  });
  // Excel needs the mark to read UTF-8.
  return new Blob(['\ufeff', csv, '\r\n'], { type: 'text/csv' });
}

/** Records from text whose first line names the columns. Each cell takes the kind that its column has in `like`. */
export function fromCsv(text: string, like: MapTable): Record<string, Cell>[] {
  if (text.includes('\ufffd'))
    throw new Error('This text is not UTF-8. Save it as “CSV UTF-8”, or paste its cells.');
  const { data, errors } = Papa.parse<string[]>(text, { skipEmptyLines: 'greedy' });
  if (errors.some(({ type }) => type === 'Quotes'))
    throw new Error('A quotation mark is opened and never closed.');
  const [names, ...lines] = data.map((line) => line.map((cell) => cell.trim()));
  if (lines.length === 0) throw new Error('Give a line of column names, and then a line for each row.');
  const readers = names.map((name) => cellReader(findColumn(like, name)));
  return lines.map((line, row) => {
    if (line.length !== names.length)
      throw new Error(
        `New row ${row + 1} has ${line.length} cells, and the first line names ${names.length}.`,
      );
    return Object.fromEntries(names.map((name, at) => [name, readers[at](line[at], row)]));
  });
}

function cellReader(column: Column | undefined): (text: string, row: number) => Cell {
  if (!column || column.levels) {
    const spelt = (level: Cell): string => String(level).trim();
    const levels = new Map(column?.levels?.map((level) => [spelt(level), level]));
    // A spreadsheet writes TRUE for true.
    return (text) => levels.get(text) ?? levels.get(text.toLowerCase()) ?? (text === '' ? null : text);
  }
  return (text, row) => {
    const number = GAP.test(text) ? null : parseNumber(text);
    if (number !== undefined) return number;
    throw new Error(
      `${quoted(column.name)} of new row ${row + 1} must be a number such as 1234.5, not ${quoted(text)}.`,
    );
  };
}
