// The checks of a model's schema, and of the overrides that a caller gives.

import { describe, InitlabError } from '../errors.js';
import {
  type Check,
  type Fields,
  finite,
  flag,
  integer,
  isRecord,
  listOf,
  notNegative,
  oneOf,
  optional,
  positive,
  refuse,
  shape,
  text,
} from '../input/checks.js';
import { SCALES, TRANSFORM_KINDS } from '../table/names.js';
import type { ColumnOverrides, ColumnSchema, Schema, SchemaOverrides, Transform } from './types.js';

export const transformShape = shape<Transform>({ low: finite, high: finite, softness: positive });

function transformOr<Kind extends string>(...kinds: Kind[]): Check<Transform | Kind> {
  return (value, name, code) => {
    if (!isRecord(value)) return oneOf(...kinds)(value, name, code);
    const transform = transformShape(value, name, code);
    if (transform.high < transform.low)
      refuse(code, `${name}.high`, transform.high, `at least ${transform.low}`);
    return transform;
  };
}

function byColumn<Entry>(entry: Check<Entry>): Check<Record<string, Entry>> {
  return (value, name, code) => {
    if (!isRecord(value)) refuse(code, name, value, 'an object with an entry for each column');
    return Object.fromEntries(
      Object.entries(value).map(([column, given]) => [
        column,
        entry(given, `${name}[${JSON.stringify(column)}]`, code),
      ]),
    );
  };
}

const columnFields: Fields<ColumnSchema> = {
  role: oneOf('number', 'category', 'unused'),
  missing: listOf(finite),
  transform: transformOr('none'),
  scale: oneOf(...SCALES),
  weight: notNegative,
  whole: flag,
  length: optional(integer(1)),
  reason: text,
};

export const schema: Check<Schema> = byColumn(shape(columnFields));

const overridesShape = shape<ColumnOverrides>({
  role: optional(columnFields.role),
  missing: optional(columnFields.missing),
  transform: optional(transformOr(...TRANSFORM_KINDS)),
  scale: optional(columnFields.scale),
  weight: optional(notNegative),
  whole: optional(flag),
  length: columnFields.length,
  reason: optional(text),
});

export const schemaOverrides: Check<SchemaOverrides> = byColumn((value, name, code) => {
  const overrides = overridesShape(value, name, code);
  const unknown = Object.keys(value as object).find((key) => !Object.hasOwn(columnFields, key));
  if (unknown === undefined) return overrides;
  throw new InitlabError(
    code,
    `${name} has ${describe(unknown)}; it may have role, missing, transform, scale and weight`,
  );
});

/** A column may be called "constructor", so only the object's own entries count. */
export function entryFor<Entry>(
  entries: Readonly<Record<string, Entry>> | undefined,
  column: string,
): Entry | undefined {
  return entries && Object.hasOwn(entries, column) ? entries[column] : undefined;
}
