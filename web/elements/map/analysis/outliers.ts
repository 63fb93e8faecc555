import { maxIndex, median, mode, range } from 'd3-array';
import { type Column, cellAt } from 'initlab';
import type { Cell } from '../../../table/write.js';
import type { MappedTable } from '../model/mapped-table.js';
import type { RowCells } from '../table/row.js';
import { addDistances, measuredCell, rulerOf } from './ruler.js';
import { findSimilarRows } from './similar.js';

export interface Outlier {
  row: number;
  /** What the rows most like it have. The sheet would not do here, as it bends towards an odd row that it was fitted to. */
  usual: RowCells;
  /** The column in which it differs most from them. */
  oddestColumn?: Column;
}

const LISTED = 10;
const PEERS = 7;

function usualCell(mapped: MappedTable, at: number, peers: number[]): Cell {
  const cells = peers.map((row) => measuredCell(mapped, at, row)).filter((cell) => cell !== null);
  if (cells.length === 0) return null;
  return rulerOf(mapped).columns[at].isCategory
    ? mode(cells as number[])
    : (median(cells as number[]) ?? null);
}

function explain(mapped: MappedTable, own: MappedTable, row: number): Outlier {
  const peers = findSimilarRows(mapped, own, row, PEERS);
  const { columns, lengths } = rulerOf(own);
  const usual = new Map<Column, Cell>();
  const distances = new Float64Array(own.featureColumns.length);
  own.featureColumns.forEach((column, at) => {
    const cell = usualCell(mapped, at, peers);
    usual.set(column, typeof cell === 'number' && !columns[at].isCategory ? cell * lengths[row] : cell);
    if (cellAt(column, row) !== null) addDistances(own, at, cell, [row], distances.subarray(at));
  });
  const at = maxIndex(distances);
  return {
    row,
    usual: (column) => usual.get(column) ?? null,
    oddestColumn: distances[at] > 0 ? own.featureColumns[at] : undefined,
  };
}

/** The least typical rows of `own`, which is `mapped` itself or the rows added to it. */
export function findOutliers(mapped: MappedTable, own: MappedTable): Outlier[] {
  const { logDensity, typicality = logDensity } = own.projection;
  return range(own.table.rows)
    .sort((a, b) => typicality[a] - typicality[b] || logDensity[a] - logDensity[b])
    .slice(0, LISTED)
    .map((row) => explain(mapped, own, row));
}
