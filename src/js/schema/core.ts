// The core has one column for each entry of a vector, and knows none that is unused. This translates both ways.

import { InitlabError } from '../errors.js';
import type { CoreColumnOverrides, CoreColumnSchema } from '../table/native.js';
import type { Label, Metric } from '../types.js';
import { reasonForLeavingOut, type TableColumn } from './roles.js';
import type { ColumnSchema, Schema } from './types.js';

function isVector({ fields }: TableColumn): boolean {
  return fields[0].vector !== undefined;
}

export function failOverride({ key }: TableColumn, problem: string): never {
  throw new InitlabError('invalid-option', `schema[${JSON.stringify(key)}] ${problem}`);
}

/** One entry for each field of the columns. */
export function coreOverrides(
  used: readonly TableColumn[],
  metric: Metric | undefined,
): CoreColumnOverrides[] {
  return used.flatMap((column) => {
    const { missing, transform, scale, weight } = column.overrides;
    if (transform === 'log' && (isVector(column) || metric === 'cosine'))
      failOverride(
        column,
        'cannot fit "log" to vectors; give { low, high, softness }, or take the logarithm first',
      );
    const overrides: CoreColumnOverrides = {
      missing: missing && [...new Set(missing)].sort((a, b) => a - b),
      ...(typeof transform === 'string' ? { transformKind: transform } : { transform }),
      scale,
      weight,
    };
    return column.fields.map(() => overrides);
  });
}

/** For each field, the number from 1 of the vector that it is an entry of, or 0. */
export function vectorNumbers(used: readonly TableColumn[]): number[] | undefined {
  if (!used.some(isVector)) return undefined;
  return used.flatMap((column, index) => column.fields.map(() => (isVector(column) ? index + 1 : 0)));
}

const BLANK = { transform: 'none', scale: 'none', weight: 1, whole: false } as const;

function usedEntry(
  column: TableColumn,
  found: CoreColumnSchema[],
  levels: Label[] | null | undefined,
): ColumnSchema {
  const [{ missing, transform = 'none', scale, weight, reason }] = found;
  if (levels) {
    const declared = [...(column.overrides.missing ?? [])];
    const count = `${levels.length} ${levels.length === 1 ? 'level' : 'levels'}`;
    return {
      role: 'category',
      missing: declared,
      ...BLANK,
      scale,
      weight,
      reason: `It is a category with ${count}.`,
    };
  }
  const whole = found.every((entry) => entry.whole);
  const length = isVector(column) ? { length: found.length } : {};
  return { role: 'number', missing, transform, scale, weight, whole, ...length, reason };
}

/** `found` and `levels` have one entry for each field of the columns that are used. */
export function schemaOf(
  columns: readonly TableColumn[],
  found: CoreColumnSchema[],
  levels: (Label[] | null)[] | undefined,
): Schema {
  let next = 0;
  const entries = columns.map((column): [string, ColumnSchema] => {
    if (column.exclusion)
      return [
        column.key,
        { role: 'unused', missing: [], ...BLANK, reason: reasonForLeavingOut(column.exclusion) },
      ];
    const first = next;
    next += column.fields.length;
    return [column.key, usedEntry(column, found.slice(first, next), levels?.[first])];
  });
  return Object.fromEntries(entries);
}
