// The explorer's table, and the ways to find its columns.

import type { Column, ColumnTable } from 'initlab';
import { findColumn } from '../../../table/columns.js';
import { quoted } from '../../../ui/format.js';

/** The package's table, and what the explorer must remember of how the page gave it. */
export interface MapTable extends ColumnTable {
  /** The column of the page's `labels`. It is also the last of `columns`. */
  labels?: Column;
  /** Bare arrays had no names for their columns. The rows of a `ColumnTable` count as records. */
  form: 'records' | 'named arrays' | 'bare arrays';
}

/** A column as the page gave it, and as a model names it. */
export interface GivenColumn {
  name: string;
  isVector: boolean;
  /** A vector has one part for each of its entries, and any other column has only itself. */
  parts: Column[];
}

function givenName({ name, vector }: Column): string {
  return vector ?? name;
}

/** Gathers the entries of each vector. */
export function givenColumns(columns: readonly Column[]): GivenColumn[] {
  const byName = new Map<string, GivenColumn>();
  for (const column of columns) {
    const name = givenName(column);
    const given = byName.get(name) ?? { name, isVector: column.vector !== undefined, parts: [] };
    given.parts.push(column);
    byName.set(name, given);
  }
  return [...byName.values()];
}

export function givenNames(columns: readonly Column[]): string[] {
  return [...new Set(columns.map(givenName))];
}

/** One entry of an embedding means nothing to a reader, so menus, search and explanations leave vectors out. */
export function withoutVectors(columns: readonly Column[]): Column[] {
  return columns.filter(({ vector }) => vector === undefined);
}

export function withoutLabels({ columns, labels }: MapTable): Column[] {
  return columns.filter((column) => column !== labels);
}

/** Gives the column of this name, or the entries of the vector of this name, or else none. */
export function findParts({ columns }: ColumnTable, name: string): Column[] {
  return columns.filter((column) => givenName(column) === name);
}

function failWithoutColumn(name: string): never {
  throw new Error(`The data has no column called ${quoted(name)}.`);
}

export function requireColumn(table: ColumnTable, name: string): Column {
  const column = findColumn(table, name);
  if (column) return column;
  if (findParts(table, name).length === 0) failWithoutColumn(name);
  throw new Error(`${quoted(name)} holds vectors. Name one entry, such as ${quoted(`${name}[0]`)}.`);
}

export function requireParts(table: ColumnTable, name: string): Column[] {
  const parts = findParts(table, name);
  return parts.length > 0 ? parts : failWithoutColumn(name);
}

/** Commas part the names, or else spaces do, unless the whole text is one name. */
function splitNames(text: string, names: string[]): string[] {
  if (names.includes(text)) return [text];
  const items = text.split(text.includes(',') ? ',' : /\s+/);
  return items.map((item) => item.trim()).filter((item) => item !== '');
}

/** Gives the columns that are listed by name, or by number from 0. A vector counts as one. */
export function listedColumns(table: ColumnTable, list: string | readonly (string | number)[]): Column[] {
  const names = givenNames(table.columns);
  const items = typeof list === 'string' ? splitNames(list.trim(), names) : list.map(String);
  return items.flatMap((item) => {
    const name = names.includes(item) ? item : (names[Number(item)] ?? item);
    return requireParts(table, name);
  });
}

/** Adds primes to a name until the table has no column of that name. */
export function unusedName(table: ColumnTable, name: string): string {
  return findParts(table, name).length > 0 ? unusedName(table, `${name}′`) : name;
}
