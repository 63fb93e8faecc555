// Painting a number or a class over a map, and reading it back for new rows.

import type { Call } from '../call.js';
import { finite, isRecord, refuse, shape } from '../input/checks.js';
import { checkOnePerRow, findClassesAmongGaps } from '../input/labels.js';
import { checkShape, checkSize } from '../input/model.js';
import { readTableOptions } from '../input/options.js';
import { unwrap } from '../reply.js';
import { isGap } from '../table/cells.js';
import type { Matrix } from '../types.js';
import { readGtmAndRows } from './model.js';
import type { GtmNative } from './native.js';
import { classMapFields, landscapeFields } from './painted.js';
import type { ClassMap, ClassPrediction, Landscape, ValuePrediction } from './types.js';

const CODE = 'invalid-labels';

const landscapeShape = shape<Pick<Landscape, keyof typeof landscapeFields>>(landscapeFields);
const classMapShape = shape<Pick<ClassMap, keyof typeof classMapFields>>(classMapFields);

export function landscape(
  call: Call<GtmNative>,
  given: unknown,
  x: unknown,
  values: unknown,
  options?: unknown,
): Landscape {
  const { model, table, rows } = readGtmAndRows(call, given, x, readTableOptions(options));
  checkOnePerRow('values', values, rows);
  const known = Float64Array.from(values, (value, row) => {
    if (Number.isFinite(value)) return value as number;
    return isGap(value) ? Number.NaN : finite(value, `values[${row}]`, CODE);
  });
  if (known.every(Number.isNaN)) refuse(CODE, 'values', values, 'an array with at least one number');
  return { kind: 'landscape', ...unwrap(call.native.landscape(model, table, known)) };
}

export function classMap(
  call: Call<GtmNative>,
  given: unknown,
  x: unknown,
  labels: unknown,
  options?: unknown,
): ClassMap {
  const { model, table, rows } = readGtmAndRows(call, given, x, readTableOptions(options));
  const { classes, codes } = findClassesAmongGaps(labels, rows);
  return { kind: 'classMap', classes, ...unwrap(call.native.classMap(model, table, codes)) };
}

function likeliest({ cols, data }: Matrix, row: number): number {
  const shares = data.subarray(row * cols, (row + 1) * cols);
  return shares.indexOf(Math.max(...shares));
}

export function predict(
  call: Call<GtmNative>,
  given: unknown,
  painted: unknown,
  x: unknown,
  options?: unknown,
): ValuePrediction | ClassPrediction {
  if (!isRecord(painted) || !('values' in painted || 'classes' in painted))
    refuse(CODE, 'the second argument', painted, 'a result of landscape or classMap');
  const { model, table, rows } = readGtmAndRows(call, given, x, readTableOptions(options));
  const nodes = model.latent.rows;
  if ('values' in painted) {
    const checked = landscapeShape(painted, 'landscape', CODE);
    for (const key of ['values', 'spreads'] as const)
      checkSize(CODE, `landscape.${key}.length`, checked[key].length, nodes);
    return unwrap(call.native.predictValues(model, table, checked));
  }
  const { classes, ...byNode } = classMapShape(painted, 'classMap', CODE);
  checkShape(CODE, 'classMap.probabilities', byNode.probabilities, nodes, classes.length);
  const probabilities = unwrap(call.native.predictClasses(model, table, byNode));
  return {
    labels: Array.from({ length: rows }, (_, row) => classes[likeliest(probabilities, row)]),
    probabilities,
  };
}
