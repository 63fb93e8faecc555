// A stored predictor. It stands apart from the other kinds, so that `initlab/predict` can leave them out.

import { predictorFromVersion3 } from '../predictor/migrate.js';
import { predictorModel } from '../predictor/model.js';
import type { Predictor } from '../predictor/types.js';
import { tableFromVersion3 } from '../schema/migrate.js';
import { readModel } from './file.js';
import { type StoredKind, withSchemaCheck } from './stored-kind.js';

export const storedPredictor: StoredKind<Predictor> = {
  check: withSchemaCheck(predictorModel),
  fromVersion3: [tableFromVersion3, predictorFromVersion3],
};

/** Checks what `save` wrote, and gives the predictor back. A model of another kind is an error. */
export function restorePredictor(saved: string, kind: 'predictor' = 'predictor'): Predictor {
  return readModel(saved, () => storedPredictor, kind);
}
