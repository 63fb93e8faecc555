// The table as one model sees it. Its columns are shared with the open table, unless they had to be read again.

import { group } from 'd3-array';
import type { Column, ColumnTable } from 'initlab';
import { packageColumns, type TypedColumn } from '../../table/read-column.js';
import type { DescribedTable, Feature } from './types.js';

export interface ModelData {
  /** The features alone, under the model's names, which is all that a worker needs. */
  x: ColumnTable;
  /** The features among the other columns, for the explorer. */
  whole: ColumnTable;
}

/**
 * `reread` has the columns that were read again for the model, by their features' names. `others`, such as the target,
 * also take the model's names in `whole`, but are left out of `x`.
 */
export function modelDataOf(
  { rows, columns }: DescribedTable,
  features: readonly Feature[],
  reread: ReadonlyMap<string, TypedColumn>,
  others: readonly Feature[] = [],
): ModelData {
  const columnsOf = ({ name, index, entry }: Feature): Column[] => {
    const own = packageColumns(reread.get(name) ?? columns[index]);
    return entry === undefined ? own : [{ name, values: own[entry].values }];
  };
  const featuresAt = group([...features, ...others], ({ index }) => index);
  const whole = columns.flatMap(
    (column, index) => featuresAt.get(index)?.flatMap(columnsOf) ?? packageColumns(column),
  );
  return { x: { rows, columns: features.flatMap(columnsOf) }, whole: { rows, columns: whole } };
}
