// The table with its gaps filled.

import { maxIndex, range } from 'd3-array';
import type { Gtm, Matrix } from 'initlab';
import type { FittedMap, Inputs } from '../inputs.js';
import { fitPredictor } from '../predict/predictor.js';
import type { Cell, Records } from '../table/types.js';
import type { ResultColumn } from '../table/write.js';
import type { Job } from '../ui/activity.js';
import { tableWith } from '../ui/downloads.js';
import { rounded } from './results.js';

/** For each of the model's columns, the cells that `lab.fill` found for its gaps: of a category, the likeliest level. */
function fillsOf(
  { columns = [], levels, gapCodes = [] }: Gtm,
  records: Records,
  filled: Matrix,
): ResultColumn[] {
  let next = 0;
  return columns.map((name, column) => {
    const own = levels?.[column];
    const first = next;
    next += own?.length ?? 1;
    const codes = gapCodes.filter((code) => code.columns.includes(column)).map(({ value }) => value);
    const gaps = new Set<Cell>([null, ...codes]);
    const fill = (row: number): Cell => {
      const cells = filled.data.subarray(
        row * filled.cols + first,
        row * filled.cols + first + (own?.length ?? 1),
      );
      return own ? own[maxIndex(cells)] : rounded(cells[0]);
    };
    return { name, values: records.map((record, row) => (gaps.has(record[name]) ? fill(row) : null)) };
  });
}

/** Names, for each row, the columns that were filled in it. */
function marksOf(fills: readonly ResultColumn[], rows: number): ResultColumn {
  const namesAt = (row: number): string[] =>
    fills.filter(({ values }) => values[row] !== null).map(({ name }) => name);
  return { name: 'filled', values: range(rows).map((row) => namesAt(row).join(', ')) };
}

/** The map fills the features' gaps, and the label's are predicted. */
export async function filledTable(fittedMap: FittedMap, inputs: Inputs, job: Job): Promise<Blob> {
  const { featureSet, records, model } = fittedMap;
  const fills = fillsOf(model, records, await (await job.lab()).fill(model, records, { signal: job.signal }));
  const label = featureSet.table.columns[inputs.label ?? -1];
  if (label?.gaps && !featureSet.options.columns.includes(label.name)) {
    const { values } = await (await fitPredictor(fittedMap, inputs, job)).predict(records, job);
    fills.push({
      name: label.name,
      values: records.map((record, row) => (record[label.name] === null ? values[row] : null)),
    });
  }
  return tableWith(featureSet.table, [marksOf(fills, records.length)], fills);
}
