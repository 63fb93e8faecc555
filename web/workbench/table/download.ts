// A file's table with results beside it, row for row.

import { type Column, cellAt } from 'initlab';
import { clockDateText } from '../../table/dates.js';
import { styledText } from '../../table/style.js';
import { type Cell, writeCsv } from '../../table/write.js';
import type { FileColumn, FileTable, Row } from './types.js';
import { uniqueNames } from './unique-names.js';

/** A function that gives a row's filled cell in the column's style, or null if the cell stays as it was typed. */
function fillerOf(column: FileColumn, fill?: Column): (row: number) => string | null {
  const kept = new Set(column.wordRows);
  return (row) => {
    const cell = fill && !kept.has(row) ? cellAt(fill, row) : null;
    return cell === null ? null : styledText(column, cell);
  };
}

function resultAt(column: Column, row: number): Cell {
  const cell = cellAt(column, row);
  return column.isDate && typeof cell === 'number' ? clockDateText(cell) : cell;
}

/** The row's text for each column. In a row with a fault, the last column takes any surplus cells. */
function cellsAsTyped(row: Row, columns: readonly FileColumn[], separator: string): string[] {
  const typed = row.typed ?? row.cells;
  return columns.map(({ position }, index) => {
    const takesSurplus = row.fault && index === columns.length - 1;
    return takesSurplus ? typed.slice(position).join(separator) : (typed[position] ?? '');
  });
}

/**
 * Writes the body as it was typed, then the `results`, then each row's line and any fault. Each of the `fills` holds
 * estimates for the gaps in the column of its name. Both have a cell for each usable row, which is one with no fault.
 * `rows` picks some of the usable rows, in its own order.
 */
export function tableCsv(
  { columns, body, dialect }: FileTable,
  results: readonly Column[],
  fills: readonly Column[] = [],
  rows?: readonly number[],
): Blob {
  const fillByName = new Map(fills.map((fill) => [fill.name, fill]));
  const fillers = columns.map((column) => fillerOf(column, fillByName.get(column.name)));
  const usableRows = body.filter(({ fault }) => !fault);
  const usableCells = (row: number): Cell[] => {
    const typed = cellsAsTyped(usableRows[row], columns, dialect.separator);
    const ownCells = fillers.map((filler, index) => filler(row) ?? typed[index]);
    return [...ownCells, ...results.map((column) => resultAt(column, row)), usableRows[row].line, null];
  };
  let nextUsableRow = 0;
  const cellsOf = (row: Row): Cell[] =>
    row.fault
      ? [...cellsAsTyped(row, columns, dialect.separator), ...results.map(() => null), row.line, row.fault]
      : usableCells(nextUsableRow++);

  const names = uniqueNames([
    ...[...columns, ...results].map(({ name }) => name),
    'line',
    'left out because',
  ]);
  const header = names.map((name, index) => columns[index]?.typedName ?? name);
  return writeCsv([header, ...(rows?.map(usableCells) ?? body.map(cellsOf))], dialect);
}
