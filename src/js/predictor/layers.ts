// A predictor as dense layers of ReLUs and a linear last layer. Each has a row for each unit, with its bias last.

import { finite, listOf, optional, positive, shape } from '../input/checks.js';
import { checkSize, matrix } from '../input/model.js';
import { toRows } from '../rows.js';
import type { Matrix } from '../types.js';
import { checkCuts, cutsShape } from './cuts.js';
import type { Predictor } from './types.js';

/** Only what is read here, as a whole predictor's check would swell `initlab/starts`. */
const layersShape = shape({
  layers: listOf(matrix, 2),
  cuts: cutsShape,
  forClasses: optional(shape({ temperature: positive })),
  forNumber: optional(shape({ mean: finite, scale: positive, smearing: finite })),
});

const zeros = (rows: number, cols: number): Matrix => ({ rows, cols, data: new Float64Array(rows * cols) });

/**
 * The first layer gains a ReLU for each cut, and a second subtracts those from their units. That the units have been
 * through a ReLU already changes nothing, as a cut is never negative.
 */
function withCuts(hidden: Matrix, cuts: Matrix): Matrix[] {
  if (cuts.rows === 0) return [hidden];
  const first = zeros(hidden.rows + cuts.rows, hidden.cols);
  const second = zeros(hidden.rows, first.rows + 1);
  first.data.set(hidden.data);
  for (let unit = 0; unit < hidden.rows; unit++) second.data[unit * second.cols + unit] = 1;
  for (const [at, [unit, input, weight, bias]] of toRows(cuts).entries()) {
    const row = hidden.rows + at;
    first.data[row * first.cols + input] = weight;
    first.data[(row + 1) * first.cols - 1] = bias;
    second.data[unit * second.cols + row] = -1;
  }
  return [first, second];
}

/** The last layer, with the part of the calibration that is linear. */
function calibrated(last: Matrix, { forClasses, forNumber }: Predictor): Matrix {
  const slope = forNumber ? forNumber.scale : 1 / (forClasses?.temperature ?? 1);
  const offset = forNumber ? forNumber.mean + forNumber.scale * forNumber.smearing : 0;
  const isBias = (at: number): boolean => at % last.cols === last.cols - 1;
  return { ...last, data: last.data.map((weight, at) => slope * weight + (isBias(at) ? offset : 0)) };
}

export function denseLayersOf(model: unknown): Matrix[] {
  const code = 'invalid-model';
  const predictor = layersShape(model, 'model', code) as Predictor;
  const [hidden, last] = predictor.layers;
  checkSize(code, 'model.layers[1].cols', last.cols, hidden.rows + 1);
  checkCuts(predictor.cuts, hidden, 'model.cuts', code);
  return [...withCuts(hidden, predictor.cuts), calibrated(last, predictor)];
}
