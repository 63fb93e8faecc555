import { maxIndex, median, mode, range } from 'd3-array';
import { type Cell, type Column, cellAt } from '../table/column.js';
import type { Cells } from '../table/table.js';
import type { Atlas } from './atlas.js';
import { rowsLike } from './likeness.js';
import { addMisfits, measuredCell, rulerOf } from './ruler.js';

export interface UnusualRow {
  row: number;
  /** What the rows most like it have. The sheet would not do here, as it bends towards an odd row that it was fitted to. */
  usual: Cells;
  /** The column in which it differs most from them. */
  oddest?: Column;
}

const LISTED = 10;
const PEERS = 7;

function usualCell(atlas: Atlas, at: number, peers: number[]): Cell {
  const cells = peers.map((row) => measuredCell(atlas, at, row)).filter((cell) => cell !== null);
  if (cells.length === 0) return null;
  return rulerOf(atlas).columns[at].isCategory
    ? mode(cells as number[])
    : (median(cells as number[]) ?? null);
}

function explain(atlas: Atlas, own: Atlas, row: number): UnusualRow {
  const peers = rowsLike(atlas, own, row, PEERS);
  const { columns, lengths } = rulerOf(own);
  const usual = new Map<Column, Cell>();
  const misfits = new Float64Array(own.features.length);
  own.features.forEach((column, at) => {
    const cell = usualCell(atlas, at, peers);
    usual.set(column, typeof cell === 'number' && !columns[at].isCategory ? cell * lengths[row] : cell);
    if (cellAt(column, row) !== null) addMisfits(own, at, cell, [row], misfits.subarray(at));
  });
  const at = maxIndex(misfits);
  return {
    row,
    usual: (column) => usual.get(column) ?? null,
    oddest: misfits[at] > 0 ? own.features[at] : undefined,
  };
}

/** The least typical rows of `own`, which is `atlas` itself or the rows added to it. */
export function unusualRows(atlas: Atlas, own: Atlas): UnusualRow[] {
  const { logDensity, typicality = logDensity } = own.projection;
  return range(own.table.count)
    .sort((a, b) => typicality[a] - typicality[b] || logDensity[a] - logDensity[b])
    .slice(0, LISTED)
    .map((row) => explain(atlas, own, row));
}
