// Rows that are about one person or thing must be held aside together, or each gives the others away.

import type { DescribedColumn, DescribedTable } from '../table/types.js';

/** Two for each of the five parts that are held aside in turn. */
const FEWEST_GROUPS = 10;
const SUBJECT_NAME =
  /^(patient|subject|participant|person|customer|client|user|student)([\W_]*(no|nr|number))?$/i;

export function canBeGroups(column: DescribedColumn): boolean {
  const { kind, distinct, gaps, values } = column;
  const repeats = distinct >= FEWEST_GROUPS && distinct < values.length - gaps;
  return (
    repeats && kind !== 'list' && values.every((value) => Number.isNaN(value) || Number.isInteger(value))
  );
}

/** The first ID that repeats. Keeping rows together can only make a score more cautious. */
export function firstGroup({ columns }: DescribedTable): number | undefined {
  const index = columns.findIndex(
    (column) => (column.kind === 'id' || SUBJECT_NAME.test(column.name)) && canBeGroups(column),
  );
  return index < 0 ? undefined : index;
}

interface Grouping {
  table: DescribedTable;
  label?: number;
  group?: number;
}

export function groupColumn({ table, label, group }: Grouping): DescribedColumn | undefined {
  return group === undefined || group === label ? undefined : table.columns[group];
}
