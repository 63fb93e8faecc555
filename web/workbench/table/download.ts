// A file's table with results beside it, row for row.

import { type Column, cellAt } from 'initlab';
import { type Cell, writeCsv } from '../../table/write.js';
import type { FileColumn, FileTable, Row } from './types.js';
import { uniqueNames } from './unique-names.js';

const SECONDS_IN_A_MINUTE = 60;
const SECONDS_IN_AN_HOUR = 3600;

/** Gives 01:05:09, as a spreadsheet shows and reads a duration. */
function durationText(exactSeconds: number): string {
  const seconds = Math.round(exactSeconds);
  return [
    Math.floor(seconds / SECONDS_IN_AN_HOUR),
    Math.floor((seconds % SECONDS_IN_AN_HOUR) / SECONDS_IN_A_MINUTE),
    seconds % SECONDS_IN_A_MINUTE,
  ]
    .map((part) => `${part}`.padStart(2, '0'))
    .join(':');
}

/** Gives what fills each row's cell, or null if the cell stays as it was typed. */
function fillerOf({ declared, wordRows }: FileColumn, fill?: Column): (row: number) => Cell {
  const kept = new Set(wordRows);
  return (row) => {
    const cell = fill && !kept.has(row) ? cellAt(fill, row) : null;
    return declared === 'duration' && typeof cell === 'number' && cell >= 0 ? durationText(cell) : cell;
  };
}

/** In a row with a fault, the last column takes any surplus cells. */
function cellsAsTyped(row: Row, columns: readonly FileColumn[], separator: string): string[] {
  const typed = row.typed ?? row.cells;
  return columns.map(({ position = 0 }, index) => {
    const takesSurplus = row.fault && index === columns.length - 1;
    return takesSurplus ? typed.slice(position).join(separator) : (typed[position] ?? '');
  });
}

/**
 * Writes the whole body as it was typed, with `results` after the file's own columns. A known cell of one of the
 * `fills` replaces that of the column of its name, unless that is a word among numbers. Both have
 * a cell for each row that has no fault.
 */
export function tableCsv(table: FileTable, results: readonly Column[], fills: readonly Column[] = []): Blob {
  const own = table.columns.filter(({ position }) => position !== undefined);
  const fillByName = new Map(fills.map((fill) => [fill.name, fill]));
  const fillers = own.map((column) => fillerOf(column, fillByName.get(column.name)));

  const names = uniqueNames([...[...own, ...results].map(({ name }) => name), 'line', 'left out because']);
  const csvRows: Cell[][] = [names.map((name, index) => own[index]?.typedName ?? name)];
  let row = 0;
  for (const bodyRow of table.body) {
    const { line, fault } = bodyRow;
    const typed = cellsAsTyped(bodyRow, own, table.dialect.separator);
    if (fault) {
      csvRows.push([...typed, ...results.map(() => null), line, fault]);
      continue;
    }
    const ownCells = fillers.map((filler, index) => filler(row) ?? typed[index]);
    const resultCells = results.map((column) => cellAt(column, row));
    csvRows.push([...ownCells, ...resultCells, line, null]);
    row += 1;
  }
  return writeCsv(csvRows, table.dialect);
}
