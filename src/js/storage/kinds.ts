// What can be stored, and how each kind is brought up from an earlier format.

import type { ErrorCode } from '../errors.js';
import { gtmFromVersion2, gtmFromVersion3, paintedFromVersion3 } from '../gtm/migrate.js';
import { gtmModel } from '../gtm/model.js';
import { checkClassMap, checkLandscape } from '../gtm/painted.js';
import type { ClassMap, Gtm, Landscape } from '../gtm/types.js';
import { isRecord, oneOf, refuse } from '../input/checks.js';
import { networkFromVersion2 } from '../network/migrate.js';
import { networkModel } from '../network/model.js';
import type { Network } from '../network/types.js';
import { perceptronModel } from '../perceptron/model.js';
import type { Perceptron } from '../perceptron/types.js';
import type { Predictor } from '../predictor/types.js';
import { tableFromVersion3 } from '../schema/migrate.js';
import { readModel, writeModel } from './file.js';
import { storedPredictor } from './predictor.js';
import { type StoredKind, withSchemaCheck } from './stored-kind.js';

export type Storable = Perceptron | Network | Gtm | Predictor | Landscape | ClassMap;

const KINDS: { [Of in Storable as Of['kind']]: StoredKind<Of> } = {
  perceptron: { check: withSchemaCheck(perceptronModel), fromVersion3: [tableFromVersion3] },
  network: {
    check: withSchemaCheck(networkModel),
    fromVersion2: [networkFromVersion2],
    fromVersion3: [tableFromVersion3],
  },
  gtm: {
    check: withSchemaCheck(gtmModel),
    fromVersion2: [gtmFromVersion2],
    fromVersion3: [tableFromVersion3, gtmFromVersion3],
  },
  predictor: storedPredictor,
  landscape: { check: checkLandscape, fromVersion3: [paintedFromVersion3] },
  classMap: { check: checkClassMap, fromVersion3: [paintedFromVersion3] },
};

const kindName = oneOf(...(Object.keys(KINDS) as Storable['kind'][]));

function kindOf(value: unknown, name: string, code: ErrorCode): StoredKind<Storable> {
  if (!isRecord(value)) refuse(code, name, value, 'a model');
  return KINDS[kindName(value.kind, `${name}.kind`, code)];
}

/** A model as JSON text, which `restore` turns back into one that behaves bit for bit the same. */
export function save(model: Storable): string {
  const { check } = kindOf(model, 'model', 'invalid-model');
  return writeModel(check(model, 'model', 'invalid-model'));
}

/** Checks what `save` wrote, and gives the model back. With `kind`, a model of another kind is an error. */
export function restore<Name extends Storable['kind'] = 'perceptron' | 'network' | 'gtm' | 'predictor'>(
  saved: string,
  kind?: Name,
): Extract<Storable, { kind: Name }> {
  return readModel(saved, kindOf, kind) as Extract<Storable, { kind: Name }>;
}
