import { maxIndex } from 'd3-array';
import { type Column, toRows } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import type { Point } from '../../../plot/frame.js';
import type { Cell } from '../../../table/write.js';
import type { RowCells } from '../table/row.js';
import type { MappedTable } from './mapped-table.js';

/** The row that the map generates at each place. A category takes its likeliest level; other columns are empty. */
export async function generateRows(
  lab: WorkerLab,
  { model, featureColumns: features }: MappedTable,
  places: readonly Point[],
): Promise<RowCells[]> {
  if (places.length === 0) return [];
  const points = places.map((place) =>
    Array.from({ length: model.latent.cols }, (_, axis) => place[axis] ?? 0),
  );
  return toRows(await lab.reconstruct(model, points)).map((row) => {
    const cells = new Map<Column, Cell>();
    let from = 0;
    features.forEach((column, at) => {
      const levels = model.levels?.[at] ?? [];
      cells.set(
        column,
        levels.length > 0 ? levels[maxIndex(row.slice(from, from + levels.length))] : row[from],
      );
      from += Math.max(1, levels.length);
    });
    return (column) => cells.get(column) ?? null;
  });
}
