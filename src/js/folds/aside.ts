// A target, groups and times are columns or lists that stand beside the features.

import { refuse } from '../input/checks.js';
import { checkOnePerRow } from '../input/labels.js';
import { entryFor } from '../schema/checks.js';
import { isGap, plainCell } from '../table/cells.js';
import { type Field, fieldsOf } from '../table/field.js';
import { isNamed, type OpenTable, sourceOf } from '../table/open.js';
import type { EncodingOptions } from '../types.js';

export interface Aside {
  /** The column's name, if it was given as one. */
  key?: string;
  /** Each row's cell, with null for a gap. */
  cells: unknown[];
  /** The columns that hold it. */
  holders: string[];
}

export function cellOrNull(cell: unknown): unknown {
  const plain = plainCell(cell);
  return isGap(plain) ? null : plain;
}

/** The columns of single cells. `names` are those of the columns of rows or a matrix. */
export function plainFields(table: OpenTable, names: readonly string[] | undefined): Field[] {
  const fields = isNamed(table)
    ? table.keys().flatMap((key) => table.fields(key))
    : fieldsOf(sourceOf(table, names));
  return fields.filter(({ vector }) => vector === undefined);
}

export function readAside(
  name: 'target' | 'groups' | 'time',
  given: unknown,
  fields: Field[],
  rows: number,
): Aside {
  if (typeof given === 'string' || typeof given === 'number') {
    const field =
      (typeof given === 'number' ? fields[given] : fields.find((entry) => entry.name === given)) ??
      refuse(
        name === 'target' ? 'invalid-labels' : 'invalid-option',
        name,
        given,
        "the name or number of one of the table's columns, or an array with one entry for each row",
      );
    const cells = Array.from({ length: rows }, (_, row) => cellOrNull(field.cell(row)));
    return { key: field.name, cells, holders: [field.name] };
  }
  checkOnePerRow(name, given, rows);
  const cells = Array.from(given, cellOrNull);
  const holders = fields.filter(({ cell }) => cells.every((own, row) => own === cellOrNull(cell(row))));
  return { cells, holders: holders.map((field) => field.name) };
}

/** The options, with these columns declared unused. */
export function leavingOut<Options extends EncodingOptions>(keys: string[], options: Options): Options {
  if (keys.length === 0) return options;
  const unused = Object.fromEntries(
    keys.map((key) => [key, { ...entryFor(options.schema, key), role: 'unused' } as const]),
  );
  return {
    ...options,
    schema: { ...options.schema, ...unused },
    categorical: options.categorical?.filter((entry) => !keys.includes(entry as string)),
  };
}
