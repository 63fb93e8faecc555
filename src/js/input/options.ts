import { describe, InitlabError } from '../errors.js';
import { schemaOverrides } from '../schema/checks.js';
import { METRICS } from '../table/names.js';
import type { TableOptions } from '../types.js';
import {
  type Check,
  type Fields,
  integer,
  isRecord,
  listOf,
  oneOf,
  optional,
  refuse,
  satisfying,
  texts,
} from './checks.js';

type OptionFields<T> = Fields<Required<T>>;

/** Every option may be left out, and one that is not listed is an error. */
export function readOptions<T>(options: unknown, fields: OptionFields<T>): T {
  if (options === undefined) return {} as T;
  if (!isRecord(options)) refuse('invalid-option', 'options', options, 'an object');
  const read: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(fields, key)) {
      const known = Object.keys(fields).join(', ');
      throw new InitlabError(
        'invalid-option',
        `${describe(key)} is not an option here; the options are ${known}`,
      );
    }
    read[key] = optional<unknown>(fields[key as keyof T])(value, key, 'invalid-option');
  }
  return read as T;
}

export const seed = integer(0, 2 ** 32 - 1);

export function seedOrFresh(given: number | undefined): number {
  return given ?? Math.floor(Math.random() * 2 ** 32);
}

export const onProgress = satisfying<(progress: unknown) => unknown>(
  'a function',
  (value) => typeof value === 'function',
);

export const columns: Check<string[]> = (value, name, code) => {
  const names = texts(value, name, code);
  if (names.length === 0 || new Set(names).size < names.length)
    refuse(code, name, value, 'a list of distinct names');
  return names;
};

const column = satisfying<string | number>(
  "a column's name or number",
  (value) => typeof value === 'string' || Number.isInteger(value),
);

/** The options of every call that starts a model from a table. */
export const encodingFields = {
  standardize: oneOf<'auto' | boolean>('auto', true, false),
  columns,
  categorical: listOf(column),
  schema: schemaOverrides,
};

export const metric = oneOf(...METRICS);

export function readTableOptions(options: unknown): TableOptions {
  return readOptions<TableOptions>(options, { columns });
}
