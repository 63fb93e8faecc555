import type { Column } from 'initlab';
import type { MapTable } from './table.js';

function haveSameItems(a: ArrayLike<unknown> = [], b: ArrayLike<unknown> = []): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    // Unlike ===, this takes one gap to equal another.
    if (!Object.is(a[index], b[index])) return false;
  }
  return true;
}

function isSameColumn(a: Column, b: Column): boolean {
  const hasSameHeading = a.name === b.name && a.isDate === b.isDate && a.vector === b.vector;
  return hasSameHeading && haveSameItems(a.levels, b.levels) && haveSameItems(a.values, b.values);
}

export function isSameTable(a: MapTable, b: MapTable): boolean {
  const hasSameForm = a.form === b.form && Boolean(a.labels) === Boolean(b.labels);
  const hasSameSize = a.rows === b.rows && a.columns.length === b.columns.length;
  return (
    hasSameForm && hasSameSize && a.columns.every((column, index) => isSameColumn(column, b.columns[index]))
  );
}
