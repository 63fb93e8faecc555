import type { SCALES, TRANSFORM_KINDS } from '../table/names.js';

export type Role = 'number' | 'category' | 'unused';

/**
 * What a column is divided by: its own deviation; the largest among the columns that share its unit, or among a
 * vector's entries; its range, for two values; or nothing.
 */
export type Scale = (typeof SCALES)[number];

/** A value that is e below `low` or above `high` moves to `softness` × ln(1 + e / `softness`) past it. */
export interface Transform {
  low: number;
  high: number;
  softness: number;
}

export interface ColumnSchema {
  role: Role;
  /** The values that stand for a gap. */
  missing: number[];
  transform: Transform | 'none';
  scale: Scale;
  /** Multiplies the scaled column. */
  weight: number;
  /** Whether every value is a whole number. `fill` then rounds, with `as: 'table'`. */
  whole: boolean;
  /** For a column of vectors, their length. */
  length?: number;
  /** Says why, for the user. */
  reason: string;
}

/** By the columns' names or, if they have none, their numbers from 0. */
export type Schema = Record<string, ColumnSchema>;

/** Whatever is left out is inferred. `whole`, `length` and `reason` are ignored, so a whole schema can be given. */
export interface ColumnOverrides extends Partial<Omit<ColumnSchema, 'missing' | 'transform'>> {
  missing?: readonly number[];
  /** `'log'` fits a shifted logarithm to the column. */
  transform?: Transform | (typeof TRANSFORM_KINDS)[number];
}

export type SchemaOverrides = Readonly<Record<string, ColumnOverrides>>;
