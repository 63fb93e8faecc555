// The functions of src/bindings. Each family declares its own.

import { type ErrorCode, InitlabError, tableError } from './errors.js';
import type { GtmNative } from './gtm/native.js';
import type { NetworkNative } from './network/native.js';
import type { PerceptronNative } from './perceptron/native.js';
import type { TableNative } from './table/native.js';

export interface Native extends TableNative, PerceptronNative, NetworkNative, GtmNative {
  /** a² + b², by SIMD. */
  sumOfSquares(a: number, b: number): number;
}

export type Reply<T> = { value: T } | { error: { code: ErrorCode; message: string; table?: string } };

export interface Handle {
  delete(): void;
}

export interface Trainer<Progress, Result> extends Handle {
  step(): Reply<Progress | undefined>;
  result(): Reply<Result>;
}

export function unwrap<T>(reply: Reply<T>): T {
  if ('value' in reply) return reply.value;
  const { code, message, table } = reply.error;
  throw table ? tableError(code, { table, problem: message }) : new InitlabError(code, message);
}
