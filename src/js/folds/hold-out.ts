// Settles what will be new about new rows: their time, their groups, both or neither. The core deals the folds.

import type { Call } from '../call.js';
import { withGapsFor } from '../schema/cells.js';
import { entryFor } from '../schema/checks.js';
import type { Field } from '../table/field.js';
import type { OpenTable } from '../table/open.js';
import type { EncodingOptions } from '../types.js';
import { plainFields } from './aside.js';
import { type Grouping, readGroups } from './groups.js';
import type { CoreHoldOut } from './options.js';
import { inferSubjects, type Targets } from './subjects.js';
import { inferTimes, readTimes, type Times } from './times.js';
import type { HoldOutOptions, Split, SplitReport } from './types.js';

export interface GivenTargets extends Omit<Targets, 'rows'> {
  /** The rows that have a target. Default: all. */
  rows?: readonly number[];
  /** The columns that hold the target. */
  holders?: readonly string[];
}

export interface HoldOut {
  /** For the rows that have a target. */
  core: CoreHoldOut;
  /** The columns that the caller gave as groups, which are no features. */
  unused: string[];
  /** Adds the columns to the split that the core made. */
  report(split: Split): SplitReport;
}

function reportOf(split: Split, times: Times | undefined, groups: Grouping | undefined): SplitReport {
  const by = split === 'time' ? times?.key : groups?.keys[0];
  return { split, ...(by !== undefined && { by }), ...(groups?.keys.length && { groupedBy: groups.keys }) };
}

/** Every column of the table counts, whether or not it is a feature. */
export function findHoldOut(
  call: Call,
  table: OpenTable,
  { time, groups, columns, schema }: HoldOutOptions & EncodingOptions,
  { rows = [...Array(table.rows).keys()], holders = [], ...targets }: GivenTargets,
): HoldOut {
  const fields = plainFields(table, columns).map((field) =>
    withGapsFor(field, entryFor(schema, field.name)?.missingTexts),
  );
  const without = (keys: readonly (string | undefined)[]): Field[] =>
    fields.filter(({ name }) => !keys.includes(name));

  let times: Times | undefined;
  if (time === undefined) times = inferTimes(without(holders), table.rows, rows);
  else if (time !== false) times = readTimes(time, fields, table.rows, rows);

  let grouping: Grouping | undefined;
  if (groups === undefined)
    grouping = inferSubjects(call, without([...holders, times?.key]), { ...targets, rows });
  else if (groups !== false) grouping = readGroups(groups, fields, table.rows, rows);

  return {
    core: { times: times?.values, groups: grouping?.firsts },
    unused: groups === undefined ? [] : (grouping?.keys ?? []),
    report: (split) => reportOf(split, times, grouping),
  };
}
