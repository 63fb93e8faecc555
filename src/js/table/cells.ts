// What a cell of a table may hold, and what each kind of cell means.

import type { Label } from '../types.js';

/** The tag holds across frames and threads, where instanceof does not. */
export function isDate(cell: unknown): cell is Date {
  return typeof cell === 'object' && Object.prototype.toString.call(cell) === '[object Date]';
}

/** A `BigInt` or a `Date` becomes its number, and any other cell stays as it is. */
export function plainCell(cell: unknown): unknown {
  return typeof cell === 'bigint' || isDate(cell) ? Number(cell) : cell;
}

export function isGap(cell: unknown): boolean {
  return cell === null || cell === undefined || Number.isNaN(cell);
}

export function isLabel(cell: unknown): cell is Label {
  return Number.isFinite(cell) || typeof cell === 'string' || typeof cell === 'boolean';
}

/** The order of levels: booleans, then numbers, then strings, each ascending. */
export function compareLevels(a: Label, b: Label): number {
  return (typeof a === typeof b ? a < b : typeof a < typeof b) ? -1 : 1;
}
