// A file's table with results beside it, row for row.

import { type Column, cellAt } from 'initlab';
import { type Cell, writeCsv } from '../../table/write.js';
import type { FileColumn, FileTable, Row } from './types.js';
import { uniqueNames } from './words.js';

/** IDs keep their spelling: 007 is not 7, and a long one has more digits than a number holds. */
export function understoodCell(column: FileColumn, row: number): Cell {
  const cell = cellAt(column, row);
  if (cell === null || column.kind === 'number') return cell;
  return `${cell}` === column.texts[row] ? cell : column.texts[row];
}

/** A row with a fault keeps its cells as they stand, and the last column takes any surplus. */
function cellsAsTyped({ cells }: Row, columns: readonly FileColumn[]): string[] {
  return columns.map(({ position = 0 }, index) => {
    const isLast = index === columns.length - 1;
    return isLast ? cells.slice(position).join() : (cells[position] ?? '');
  });
}

/**
 * Writes the whole body, with `results` after the file's own columns. A known cell of one of the `fills`
 * replaces that of the column of its name. Both have a cell for each row that has no fault.
 */
export function tableCsv(table: FileTable, results: readonly Column[], fills: readonly Column[] = []): Blob {
  const own = table.columns.filter(({ position }) => position !== undefined);
  const fillByName = new Map(fills.map((fill) => [fill.name, fill]));
  const ownCell = (column: FileColumn, row: number): Cell => {
    const fill = fillByName.get(column.name);
    return (fill && cellAt(fill, row)) ?? understoodCell(column, row) ?? column.texts[row];
  };

  const names = [...own, ...results].map(({ name }) => name);
  const csvRows: Cell[][] = [uniqueNames([...names, 'line', 'left out because'])];
  let row = 0;
  for (const bodyRow of table.body) {
    const { line, fault } = bodyRow;
    if (fault) {
      csvRows.push([...cellsAsTyped(bodyRow, own), ...results.map(() => null), line, fault]);
      continue;
    }
    const ownCells = own.map((column) => ownCell(column, row));
    const resultCells = results.map((column) => cellAt(column, row));
    csvRows.push([...ownCells, ...resultCells, line, null]);
    row += 1;
  }
  return writeCsv(csvRows);
}
