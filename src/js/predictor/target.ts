// Reads a predictor's target: which rows have one, and whether it is a class or a number.

import type { Call } from '../call.js';
import { describe, InitlabError } from '../errors.js';
import { refuse } from '../input/checks.js';
import type { Notice } from '../input/notices.js';
import { entryFor } from '../schema/checks.js';
import { inferSchema } from '../schema/new-table.js';
import type { Transform } from '../schema/types.js';
import { compareLevels, isLabel } from '../table/cells.js';
import type { Label } from '../types.js';
import type { Aside } from './aside.js';
import type { FitPredictorOptions } from './types.js';

const CODE = 'invalid-labels';
/** One for each fold. */
const FEWEST_ROWS = 5;
/** Time and memory grow in proportion to the classes. */
const MAX_CLASSES = 200;
/** As many as the digits. More whole numbers than this are taken for a quantity, */
const MOST_NUMBERED_CLASSES = 10;
/** as are those that have fewer rows each. */
const ROWS_PER_NUMBERED_CLASS = 4;

export interface Target {
  /** The rows that have one. `values` has each one's value, or its place in `classes`. */
  rows: number[];
  values: Float64Array;
  classes?: Label[];
  transform?: Transform;
  isTransformInferred?: boolean;
  notices: Notice[];
}

function failTarget(problem: string): never {
  throw new InitlabError(CODE, `target ${problem}`);
}

/** The type that all the cells share. */
function typeOfCells(cells: unknown[]): string {
  const first = cells.find((cell) => cell !== null) ?? failTarget('has only gaps');
  cells.forEach((cell, row) => {
    if (cell === null || (isLabel(cell) && typeof cell === typeof first)) return;
    const rule = isLabel(cell)
      ? `a ${typeof first}, as the first is`
      : 'a finite number, a string or a boolean';
    refuse(CODE, `target: row ${row}`, cell, rule);
  });
  return typeof first;
}

export function readTarget(call: Call, { key, cells }: Aside, options: FitPredictorOptions): Target {
  const isNumeric = typeOfCells(cells) === 'number';
  const name = key ?? 'target';
  const { role, ...overrides } = (key !== undefined && entryFor(options.schema, key)) || {};
  // Numbers are read as any column is, for its codes for a gap and the transform of its tails.
  const column = isNumeric
    ? inferSchema(
        call,
        { [name]: cells },
        { schema: { [name]: { ...overrides, role: 'number', weight: 1 } } },
      )[name]
    : undefined;
  const missing: unknown[] = [null, ...(column?.missing ?? [])];
  const rows = [...cells.keys()].filter((row) => !missing.includes(cells[row]));
  const distinct = [...new Set(rows.map((row) => cells[row] as Label))];
  if (rows.length < FEWEST_ROWS) {
    const problem = `is known in ${rows.length} of the rows; a predictor needs at least ${FEWEST_ROWS}`;
    throw new InitlabError('too-few-rows', `target ${problem}`);
  }
  if (distinct.length < 2)
    failTarget(`is ${describe(distinct[0])} in every row, so there is nothing to predict`);

  const notices: Notice[] = [];
  const note = (code: string, text: string) => notices.push({ code, text, columns: key ? [key] : [] });
  const skipped = cells.length - rows.length;
  if (skipped > 0) {
    const codes = missing.length > 1 ? `, counting ${missing.slice(1).join(' and ')} as none` : '';
    note('no-target', `Skipped ${skipped} of the rows for having no target${codes}.`);
  }
  const isCategory = role === 'category' || (key !== undefined && options.categorical?.includes(key));
  const declared = options.task ?? (isCategory ? 'classes' : role === 'number' ? role : undefined);
  const areFew = distinct.length <= Math.min(MOST_NUMBERED_CLASSES, rows.length / ROWS_PER_NUMBERED_CLASS);
  const hasClasses = declared
    ? declared === 'classes'
    : !column || distinct.length === 2 || (column.whole && areFew);
  if (!hasClasses) {
    if (!column) failTarget(`holds ${describe(distinct[0])}, but the task 'number' needs numbers`);
    const transform = column.transform === 'none' ? undefined : column.transform;
    const values = Float64Array.from(rows, (row) => cells[row] as number);
    return { rows, values, transform, isTransformInferred: !overrides.transform, notices };
  }

  if (2 * distinct.length > rows.length + 1) {
    const advice = 'so it holds names or numerals, not classes; group them, or convert them to numbers';
    failTarget(`has ${distinct.length} different values in ${rows.length} rows, ${advice}`);
  }
  if (distinct.length > MAX_CLASSES)
    throw new InitlabError('too-large', `target has ${distinct.length} classes; the limit is ${MAX_CLASSES}`);
  if (column && !declared)
    note(
      'numbers-as-classes',
      `The target's ${distinct.length} numbers were taken for classes. For a quantity, give task: 'number'.`,
    );
  const classes = distinct.sort(compareLevels);
  const places = new Map<unknown, number>(classes.map((entry, place) => [entry, place]));
  return {
    rows,
    values: Float64Array.from(rows, (row) => places.get(cells[row]) as number),
    classes,
    notices,
  };
}
