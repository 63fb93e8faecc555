import { type Column, cellAt, writeDate } from 'initlab';
import { type Cell, writeCsv } from '../../../table/write.js';
import { unusedName } from '../table/table.js';
import { type MappedTable, typicalityOf } from './mapped-table.js';

/** Gives each row's number from 1, its place and, if the map has it, its typicality. */
function resultColumns(mapped: MappedTable): Column[] {
  const { table, projection } = mapped;
  const { positions, typicality } = projection;
  const column = (name: string, valueAt: (row: number) => number): Column => ({
    name: unusedName(table, name),
    values: Float64Array.from({ length: table.rows }, (_, row) => valueAt(row)),
  });
  const columns = [
    column('row', (row) => row + 1),
    column('map x', (row) => positions.data[row * positions.cols]),
  ];
  if (positions.cols > 1) columns.push(column('map y', (row) => positions.data[row * positions.cols + 1]));
  if (typicality) columns.push(column('typicality', (row) => typicalityOf({ mapped, row }) ?? 0));
  return columns;
}

function exportedCell(column: Column, row: number): Cell {
  const cell = cellAt(column, row);
  return column.isDate && typeof cell === 'number' ? writeDate(cell) : cell;
}

/** Gives some rows as a CSV file, with all the table's columns and then the map's results. */
export function exportRows(mapped: MappedTable, rows: readonly number[]): Blob {
  const columns = [...mapped.table.columns, ...resultColumns(mapped)];
  const header = columns.map(({ name }) => name);
  const lines = rows.map((row) => columns.map((column) => exportedCell(column, row)));
  return writeCsv([header, ...lines]);
}
