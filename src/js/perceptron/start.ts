import type { Call } from '../call.js';
import { InitlabError } from '../errors.js';
import { isList, oneOf, optional } from '../input/checks.js';
import {
  classList,
  encodeAs,
  failOneClass,
  findSeparableClasses,
  labelNotices,
  weightRows,
} from '../input/labels.js';
import { featureNames, named } from '../input/model.js';
import { noticesBefore } from '../input/notices.js';
import { columns, readOptions, seed, seedOrFresh } from '../input/options.js';
import { unwrap } from '../reply.js';
import { copyNewTable } from '../schema/new-table.js';
import { copyTable } from '../table/copy.js';
import { METHODS } from './names.js';
import type { PerceptronNative } from './native.js';
import { method, startFields } from './options.js';
import type { InitPerceptronOptions, Perceptron, PerceptronFromOptions } from './types.js';

const SIGNS = [-1, 1];

export function initializeWeights(
  call: Call<PerceptronNative>,
  data: unknown,
  targets: unknown,
  methodNumber: unknown,
  givenSeed?: unknown,
): Float64Array {
  const options = {
    method: METHODS[oneOf(1, 2, 3)(methodNumber, 'method', 'invalid-option') - 1],
    seed: seedOrFresh(optional(seed)(givenSeed, 'seed', 'invalid-option')),
  };
  const { table, rows } = copyTable(call, 'data', data);
  const codes = encodeAs('targets', targets, rows, SIGNS);
  if (!codes.includes(1 - codes[0])) failOneClass('targets', SIGNS[codes[0]]);
  return unwrap(call.native.initializeWeights(table, codes, options));
}

export function initPerceptron(
  call: Call<PerceptronNative>,
  x: unknown,
  labels: unknown,
  given?: unknown,
): Perceptron {
  const options = readOptions<InitPerceptronOptions>(given, { method, ...startFields });
  const { table, rows, options: encoding, describe } = copyNewTable(call, x, options, labels);
  const encoded = findSeparableClasses(labels, rows);
  const coreOptions = { ...options, ...encoding, seed: seedOrFresh(options.seed) };
  const model = describe(unwrap(call.native.initPerceptron(table, encoded.codes, coreOptions)));
  return {
    kind: 'perceptron',
    classes: encoded.classes,
    ...model,
    ...noticesBefore(model, labelNotices(encoded)),
  };
}

export function perceptronFrom(call: Call<PerceptronNative>, weights: unknown, given?: unknown): Perceptron {
  const options = readOptions<PerceptronFromOptions>(given, { classes: classList, seed, columns });
  const classes = [...(options.classes ?? SIGNS)];
  const isOneRow = isList(weights) && typeof weights[0] !== 'object';
  const { table, rows, cols } = copyTable(call, 'weights', isOneRow ? [weights] : weights);
  const expected = weightRows(classes.length);
  if (rows !== expected) {
    throw new InitlabError(
      'invalid-table',
      `weights has ${rows} rows, but ${classes.length} classes need ${expected}`,
    );
  }
  if (cols < 2 || (options.columns && options.columns.length !== cols - 1)) {
    throw new InitlabError(
      'invalid-table',
      `weights has rows of ${cols}; each needs one entry per feature, then the bias`,
    );
  }
  return {
    kind: 'perceptron',
    classes,
    // Adding zero turns −0, which JSON would not give back, into 0.
    weights: { rows, cols, data: table.view().map((weight) => weight + 0) },
    standardize: false,
    seed: seedOrFresh(options.seed),
    notices: [],
    noticeCodes: [],
    noticeDetails: [],
    features: featureNames(cols - 1, options.columns),
    ...named(options.columns),
  };
}
