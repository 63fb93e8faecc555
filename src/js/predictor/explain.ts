// Why a predictor answers as it does.

import type { Call } from '../call.js';
import { describe } from '../errors.js';
import { oneOf, refuse } from '../input/checks.js';
import { label } from '../input/labels.js';
import { entriesOf } from '../input/model.js';
import { columns, readOptions } from '../input/options.js';
import { unwrap } from '../reply.js';
import type { PredictorNative } from './native.js';
import { type Question, readQuestion } from './question.js';
import type { Contributions, Effect, ExplainPredictionOptions } from './types.js';

/** `classIndex` is that of the class whose probability is explained, or 0 for a number. */
function readExplained(
  call: Call<PredictorNative>,
  given: unknown,
  x: unknown,
  givenOptions: unknown,
): Question & { classIndex: number } {
  const options = readOptions<ExplainPredictionOptions>(givenOptions, { columns, class: label });
  const question = readQuestion(call, given, x, options);
  const { classes } = question.model;
  if (options.class === undefined) return { ...question, classIndex: classes ? classes.length - 1 : 0 };
  if (!classes) refuse('invalid-option', 'class', options.class, 'left out, as the model predicts a number');
  return {
    ...question,
    classIndex: classes.indexOf(oneOf(...classes)(options.class, 'class', 'invalid-option')),
  };
}

export function contributions(
  call: Call<PredictorNative>,
  given: unknown,
  x: unknown,
  options?: unknown,
): Contributions {
  const { model, table, names, classIndex } = readExplained(call, given, x, options);
  const distinct = [...new Set(names)];
  const places = new Map(distinct.map((name, place) => [name, place]));
  const players = names.map((name) => places.get(name) as number);
  const { base, values } = unwrap(call.native.contributions(model, table, players, classIndex));
  return { base, columns: distinct, values };
}

/** A number counts the columns of rows or a matrix, or else the named columns that the model uses. */
function findColumn({ model, names, cols }: Question, given: unknown): number {
  const skipped = model.skippedColumns ?? [];
  const afterSkipping = (position: number): number =>
    position - skipped.filter((other) => other < position).length;
  const distinct = [...new Set(names)];
  const name = typeof given === 'number' && !skipped.includes(given) ? distinct[afterSkipping(given)] : given;
  const column = names.indexOf(name as string);
  if (column < 0)
    refuse('invalid-option', 'column', given, `one of the model's columns, ${describe(distinct)}`);
  if (entriesOf(model, cols)[column]?.length !== undefined)
    refuse('invalid-option', 'column', given, 'a column of numbers, dates or levels, and not of vectors');
  return column;
}

export function effect(
  call: Call<PredictorNative>,
  given: unknown,
  x: unknown,
  givenColumn: unknown,
  options?: unknown,
): Effect {
  const question = readExplained(call, given, x, options);
  const { model, table, classIndex } = question;
  const column = findColumn(question, givenColumn);
  const { points, values } = unwrap(call.native.effect(model, table, column, classIndex));
  const levels = model.levels?.[column];
  return { points: Array.from(points, (point) => (levels ? levels[point] : point)), values };
}
