import { greatest, median, mode, range } from 'd3-array';
import { type Column, cellAt } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import { columnOfFeature, encodeRow, encodeTable } from '../model/encoded-rows.js';
import type { MappedRow, MappedTable } from '../model/mapped-table.js';
import type { RowCells } from '../table/row.js';
import { findSimilarRows } from './similar.js';

export interface Outlier {
  row: number;
  /** What the rows most like it have. The map's own row would not do, as it bends towards an odd row that it was fitted to. */
  usual: RowCells;
  /** The column in which it differs most from them. */
  oddestColumn?: Column;
}

const OUTLIERS_LISTED = 10;
/** An outlier is compared with this many of the rows most like it. */
const NEIGHBOURS = 7;

/** Gives the features of one row, with the neighbours' median for each number and their mode for each category. */
function usualColumns({ model, featureColumns }: MappedTable, neighbours: number[]): Column[] {
  return featureColumns.map((column, index) => {
    const known = neighbours.map((row) => column.values[row]).filter((value) => !Number.isNaN(value));
    const usual = model.levels?.[index] ? mode(known) : median(known);
    return { ...column, values: Float64Array.of(usual ?? Number.NaN) };
  });
}

async function explainOutlier(lab: WorkerLab, mapped: MappedTable, own: MappedRow): Promise<Outlier> {
  const { row } = own;
  const columns = usualColumns(mapped, await findSimilarRows(lab, mapped, own, NEIGHBOURS));
  const usualCells = new Map(
    own.mapped.featureColumns.map((column, index) => [column, cellAt(columns[index], 0)]),
  );
  const usual: RowCells = (column) => usualCells.get(column) ?? null;

  const table = { form: mapped.table.form, rows: 1, columns };
  const encodedUsual = await encodeTable(lab, { table, model: mapped.model, featureColumns: columns });
  const encodedOwn = await encodeRow(lab, own);
  const distances = new Map<Column, number>();
  columnOfFeature(own.mapped).forEach((column, feature) => {
    if (cellAt(column, row) === null || usual(column) === null) return;
    const squared = (encodedOwn[feature] - Math.fround(encodedUsual.data[feature])) ** 2;
    if (squared > 0) distances.set(column, (distances.get(column) ?? 0) + squared);
  });
  return { row, usual, oddestColumn: greatest(distances.keys(), (column) => distances.get(column)) };
}

/** Gives the least typical rows of `ranked`, which is `mapped` itself or the rows added to it. */
export async function findOutliers(
  lab: WorkerLab,
  mapped: MappedTable,
  ranked: MappedTable,
): Promise<Outlier[]> {
  const { logDensity, typicality = logDensity } = ranked.projection;
  const rows = range(ranked.table.rows)
    .sort((a, b) => typicality[a] - typicality[b] || logDensity[a] - logDensity[b])
    .slice(0, OUTLIERS_LISTED);
  // One at a time, so that each finds in the cache the rows that the last one needed.
  const outliers: Outlier[] = [];
  for (const row of rows) outliers.push(await explainOutlier(lab, mapped, { mapped: ranked, row }));
  return outliers;
}
