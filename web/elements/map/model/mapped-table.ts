import { range } from 'd3-array';
import type { Gtm, Projection, Table } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import type { Places } from '../../../plot/places.js';
import { type Column, cellAt } from '../table/column.js';
import type { MapTable } from '../table/table.js';
import { onPlane } from './plane.js';

/** A table whose rows have been projected onto a map. */
export interface MappedTable {
  table: MapTable;
  model: Gtm;
  /** The table's columns that the model reads, in the model's order. */
  featureColumns: Column[];
  projection: Projection;
  /** Where each row is drawn. */
  places: Places;
}

/** One row, of the page's data or of the added rows. */
export interface MappedRow {
  mapped: MappedTable;
  row: number;
}

/** Some columns as the package takes them. A matrix reaches the worker fastest. */
export function inputOf(columns: readonly Column[], count: number): Table {
  if (columns.some(({ levels }) => levels))
    return range(count).map((row) => columns.map((column) => cellAt(column, row)));
  const data = new Float64Array(count * columns.length);
  columns.forEach(({ values }, at) => {
    for (let row = 0; row < count; row++) data[row * columns.length + at] = values[row];
  });
  return { rows: count, cols: columns.length, data };
}

export function modelInput({ table, featureColumns }: Pick<MappedTable, 'table' | 'featureColumns'>): Table {
  return inputOf(featureColumns, table.rows);
}

export async function projectTable(
  lab: WorkerLab,
  source: Pick<MappedTable, 'table' | 'model' | 'featureColumns'>,
  signal: AbortSignal,
): Promise<MappedTable> {
  const projection = await lab.project(source.model, modelInput(source), { signal });
  return { ...source, projection, places: onPlane(projection.positions) };
}
