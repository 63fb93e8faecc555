// The one rule for whether a column, as a target, is classes or a number.

import type { Column, Label } from '../types.js';
import type { ColumnOverrides, ColumnTask } from './types.js';

/** One for each fold. */
export const FEWEST_TARGET_ROWS = 5;
/** Time and memory grow in proportion to the classes. */
export const MOST_CLASSES = 200;
/** As many as the digits. More whole numbers than this are a quantity, and the core counts no further. */
const MOST_NUMBERED_CLASSES = 10;
/** Whole numbers that have fewer rows each than this are a quantity too. */
const ROWS_PER_NUMBERED_CLASS = 4;

/** What the rule needs to know of a column. Gaps and their codes do not count. */
export interface TargetFacts {
  isNumeric: boolean;
  isWhole: boolean;
  /** The number of cells, and of different values among them. */
  known: number;
  distinct: number;
}

export type TargetFault = 'too-few-rows' | 'constant' | 'not-numbers' | 'names' | 'too-many-classes';

export function factsOfValues(values: readonly unknown[], known: number): TargetFacts {
  const isNumeric = values.every((value) => typeof value === 'number');
  return { isNumeric, isWhole: values.every(Number.isInteger), known, distinct: values.length };
}

/** `cells` has null for a gap. */
export function factsOf(cells: readonly unknown[]): TargetFacts {
  const known = cells.filter((cell) => cell !== null);
  return factsOfValues([...new Set(known)], known.length);
}

/** A model's classes must be so. */
export function areOfOneType(values: readonly Label[]): boolean {
  return values.every((value) => typeof value === typeof values[0]);
}

/** `isCategorical` says that the option `categorical` names the column. */
export function declaredTask({ role, task }: ColumnOverrides, isCategorical = false): ColumnTask | undefined {
  if (isCategorical || role === 'category') return 'classes';
  return task ?? (role === 'number' || role === 'date' ? 'number' : undefined);
}

/** Text, two values, and a few whole numbers that repeat are classes. */
export function taskOf(
  { isNumeric, isWhole, known, distinct }: TargetFacts,
  declared?: ColumnTask,
): ColumnTask {
  const areFew = distinct <= Math.min(MOST_NUMBERED_CLASSES, known / ROWS_PER_NUMBERED_CLASS);
  return declared ?? (!isNumeric || distinct === 2 || (isWhole && areFew) ? 'classes' : 'number');
}

/** Why the column cannot be the target of this task, if it cannot. */
export function targetFault(
  { isNumeric, known, distinct }: TargetFacts,
  task: ColumnTask,
): TargetFault | undefined {
  if (known < FEWEST_TARGET_ROWS) return 'too-few-rows';
  if (distinct < 2) return 'constant';
  if (task === 'number') return isNumeric ? undefined : 'not-numbers';
  if (2 * distinct > known + 1) return 'names';
  return distinct > MOST_CLASSES ? 'too-many-classes' : undefined;
}

/** What a column's values suggest, whether or not it could be a target. */
export function columnTask({ values, levels }: Column): ColumnTask {
  if (levels) return 'classes';
  const met = new Set<number>();
  let known = 0;
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    known++;
    met.add(value);
    if (met.size > MOST_NUMBERED_CLASSES) break;
  }
  return taskOf(factsOfValues([...met], known));
}
