import { type Call, type Steps, train } from '../call.js';
import { encodeAs } from '../input/labels.js';
import { withOwnSchema } from '../input/model.js';
import { readOptions } from '../input/options.js';
import { copyRowsFor } from '../schema/later-rows.js';
import { featureCount, perceptronModel } from './model.js';
import type { PerceptronNative } from './native.js';
import { trainingFields, withKeep } from './options.js';
import type { PerceptronTraining, TrainPerceptronOptions } from './types.js';

export function* trainPerceptron(
  call: Call<PerceptronNative>,
  start: unknown,
  x: unknown,
  labels: unknown,
  given?: unknown,
): Steps<PerceptronTraining> {
  const options = withKeep(readOptions<TrainPerceptronOptions>(given, trainingFields));
  const checked = perceptronModel(start, 'model', 'invalid-model');
  const { model, table, rows } = copyRowsFor(call, checked, featureCount(checked), x, options);
  const codes = encodeAs('labels', labels, rows, model.classes);
  const run = yield* train(call.own(call.native.perceptronTrainer(model, table, codes, options)), options);
  return { ...run, model: withOwnSchema({ ...model, ...run.model }), lastRow: run.lastRow ?? null };
}
