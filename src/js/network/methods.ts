import { type Call, type Steps, train } from '../call.js';
import { flag, integer, listOf, notNegative, oneOf, positive } from '../input/checks.js';
import { encodeAs, findSeparableClasses, labelNotices } from '../input/labels.js';
import { withOwnSchema } from '../input/model.js';
import { noticesBefore } from '../input/notices.js';
import {
  columns,
  encodingFields,
  onProgress,
  readOptions,
  readTableOptions,
  seed,
  seedOrFresh,
} from '../input/options.js';
import { unwrap } from '../reply.js';
import { copyRowsFor } from '../schema/later-rows.js';
import { copyNewTable } from '../schema/new-table.js';
import type { NativeTable } from '../table/native.js';
import type { TableOptions } from '../types.js';
import { activation, checkHidden, featureCount, networkModel } from './model.js';
import { DISTRIBUTIONS, METHODS } from './names.js';
import type { NetworkNative } from './native.js';
import type {
  InitNetworkOptions,
  Network,
  NetworkInspection,
  NetworkTraining,
  TrainNetworkOptions,
} from './types.js';

const startFields = {
  hidden: listOf(integer(1)),
  activation,
  method: oneOf(...METHODS),
  distribution: oneOf(...DISTRIBUTIONS),
  gain: notNegative,
  seed,
  ...encodingFields,
};

const trainingFields = {
  rate: positive,
  batch: integer(1),
  maxEpochs: integer(0),
  shuffle: flag,
  onProgress,
  columns,
};

function withLabelledRows(
  call: Call<NetworkNative>,
  given: unknown,
  x: unknown,
  labels: unknown,
  options: TableOptions,
): [Network, NativeTable, Int32Array] {
  const checked = networkModel(given, 'model', 'invalid-model');
  const { model, table, rows } = copyRowsFor(call, checked, featureCount(checked), x, options);
  return [model, table, encodeAs('labels', labels, rows, model.classes)];
}

export function initNetwork(
  call: Call<NetworkNative>,
  x: unknown,
  labels: unknown,
  given?: unknown,
): Network {
  const options = readOptions<InitNetworkOptions>(given, startFields);
  checkHidden(options.hidden ?? []);
  const { table, rows, options: encoding, describe } = copyNewTable(call, x, options, labels);
  const encoded = findSeparableClasses(labels, rows);
  const coreOptions = { ...options, ...encoding, seed: seedOrFresh(options.seed) };
  const model = describe(unwrap(call.native.initNetwork(table, encoded.codes, coreOptions)));
  return {
    kind: 'network',
    classes: encoded.classes,
    ...model,
    ...noticesBefore(model, labelNotices(encoded)),
  };
}

export function* trainNetwork(
  call: Call<NetworkNative>,
  start: unknown,
  x: unknown,
  labels: unknown,
  given?: unknown,
): Steps<NetworkTraining> {
  const options = readOptions<TrainNetworkOptions>(given, trainingFields);
  const [model, table, codes] = withLabelledRows(call, start, x, labels, options);
  const run = yield* train(call.own(call.native.networkTrainer(model, table, codes, options)), options);
  return { ...run, model: withOwnSchema({ ...model, ...run.model }) };
}

export function inspectNetwork(
  call: Call<NetworkNative>,
  model: unknown,
  x: unknown,
  labels: unknown,
  options?: unknown,
): NetworkInspection {
  return unwrap(
    call.native.inspectNetwork(...withLabelledRows(call, model, x, labels, readTableOptions(options))),
  );
}
