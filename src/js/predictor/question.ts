// Reads the model and the rows of any question to a predictor.

import type { Call } from '../call.js';
import { entriesOf, headingsOf } from '../input/model.js';
import { copyRowsFor, type ModelAndRows } from '../schema/later-rows.js';
import { isBlank, plainCell } from '../table/cells.js';
import type { ModelBase, TableOptions } from '../types.js';
import { checkCycles, predictorModel } from './model.js';
import type { PredictorNative } from './native.js';
import type { Predictor } from './types.js';

/** As in src/core/predictor/inputs.h. */
const UNSEEN_LEVEL = -1;

export interface Question extends ModelAndRows<Predictor> {
  /** For each column that the core sees, the name of the user's column. The entries of a vector share one. */
  names: string[];
}

/** A column that has no name is called by its number. */
export function columnNames(model: ModelBase, cols: number): string[] {
  const headings = headingsOf(model);
  if (headings) return headings.map(({ name, vector }) => vector ?? name);
  const skipped = new Set(model.skippedColumns);
  return [...Array(cols + skipped.size).keys()].filter((position) => !skipped.has(position)).map(String);
}

/** An unseen level has been copied as a gap, but it does not mean what the table's gaps meant. */
function markUnseenLevels({ model, source, table, rows, cols }: ModelAndRows<Predictor>): void {
  const cells = table.view();
  const entries = entriesOf(model, cols);
  model.levels?.forEach((levels, column) => {
    if (!levels) return;
    const { missing = [], missingTexts = [] } = entries[column] ?? {};
    const codes = new Set([...missing, ...missingTexts].map(String));
    for (let row = 0; row < rows; row++) {
      if (!Number.isNaN(cells[row * cols + column])) continue;
      const cell = plainCell(source.cell(row, column));
      if (!isBlank(cell) && !codes.has(String(cell))) cells[row * cols + column] = UNSEEN_LEVEL;
    }
  });
}

export function readQuestion(
  call: Call<PredictorNative>,
  given: unknown,
  x: unknown,
  options: TableOptions,
): Question {
  const model = predictorModel(given, 'model', 'invalid-model');
  checkCycles(call.native, model);
  const copied = copyRowsFor(call, model, model.mean.length, x, options);
  if (model.background && model.flagged.length > 0) markUnseenLevels(copied);
  return { ...copied, names: columnNames(copied.model, copied.cols) };
}
