import type { CORE_ERROR_CODES } from './names.js';

export type ErrorCode =
  | (typeof CORE_ERROR_CODES)[number]
  | 'invalid-labels'
  | 'invalid-model'
  | 'damaged-file'
  | 'newer-version'
  | 'unsupported'
  | 'load-failed'
  | 'worker-failed'
  | 'terminated';

/** What is wrong with a table, as data, for a page that words its own messages. */
export interface TableFault {
  /** The argument's name, such as `'x'`. */
  table: string;
  /** Counts from 0. */
  row?: number;
  /** The column's name or, if it has none, its number from 0. */
  column?: string | number;
  /** The message without its subject, such as "needs at least 2 distinct rows". */
  problem: string;
}

/** The only error that the package throws. `code` is stable; `message` says what to change. */
export class InitlabError extends Error {
  override readonly name = 'InitlabError';
  readonly code: ErrorCode;
  // An error about a table has the fields of a TableFault.
  declare readonly table?: string;
  declare readonly row?: number;
  declare readonly column?: string | number;
  declare readonly problem?: string;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown; fault?: Partial<TableFault> }) {
    super(message, options);
    this.code = code;
    Object.assign(this, options?.fault);
  }

  // An app may hold several copies of this class: by import and by require, or one for each entry.
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'InitlabError';
  }
}

/** The message names the place and then the problem: `x: row 2, column "age" is "n/a"`. */
export function tableError(code: ErrorCode, fault: TableFault): InitlabError {
  const { table, row, column, problem } = fault;
  const place = [
    ...(row === undefined ? [] : [`row ${row}`]),
    ...(column === undefined ? [] : [`column ${JSON.stringify(column)}`]),
  ];
  const subject = place.length > 0 ? `${table}: ${place.join(', ')}` : table;
  return new InitlabError(code, `${subject} ${problem}`, { fault });
}

/** A short form of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (!Array.isArray(value)) return 'an object';
  const isShort = value.length <= 6 && value.every((item) => typeof item !== 'object');
  return isShort ? `[${value.map(describe).join(', ')}]` : `an array of ${value.length}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
