// How a function of src/bindings answers. Each family declares its own functions, in its native.ts.

import { type ErrorCode, InitlabError, tableError } from './errors.js';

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
