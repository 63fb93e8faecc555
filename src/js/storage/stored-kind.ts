// What storage needs to know of one kind of model.

import type { Check } from '../input/checks.js';
import { withOwnSchema } from '../input/model.js';
import type { ModelBase } from '../types.js';

type Migration = (stored: Record<string, unknown>) => Record<string, unknown>;

export interface StoredKind<Model> {
  check: Check<Model>;
  /** All that version 2 added to version 1 was optional, so this serves both. */
  fromVersion2?: Migration[];
  fromVersion3?: Migration[];
}

/** Also checks the schema, which a question to a model skips. */
export function withSchemaCheck<Model extends ModelBase>(check: Check<Model>): Check<Model> {
  return (value, name, code) => withOwnSchema(check(value, name, code), name, code);
}
