// Reads the tables of Apache Arrow and Arquero as objects of columns, with no dependency on either library.

import { isList, isRecord } from '../input/checks.js';
import type { ArqueroTable, ArrowTable } from '../types.js';

type Cells = ArrayLike<unknown>;

interface ArrowVector extends Iterable<unknown> {
  nullCount: number;
  type: { typeId: number; precision?: number; scale?: number };
  toArray(): Cells;
}

// These numbers are fixed by Arrow's format.
const INTEGER = 2;
const FLOAT = 3;
const DECIMAL = 7;
const HALF_PRECISION = 0;

function hasMethod(value: unknown, name: string): boolean {
  return isRecord(value) && typeof value[name] === 'function';
}

/** Only whole columns of plain numbers have a buffer that holds their values; that is shared, not copied. */
function arrowCells(vector: ArrowVector): Cells {
  const { typeId, precision, scale } = vector.type;
  const isPlain = typeId === INTEGER || (typeId === FLOAT && precision !== HALF_PRECISION);
  if (isPlain && vector.nullCount === 0) return vector.toArray();
  return Array.from(vector, (cell) => {
    if (cell === null) return null;
    if (typeId === DECIMAL) return (cell as { valueOf(scale?: number): number }).valueOf(scale);
    return hasMethod(cell, 'getChild') ? arrowCells(cell as ArrowVector) : cell;
  });
}

function arrowColumns(table: ArrowTable): [string, Cells][] {
  return table.schema.fields.map(({ name }) => [
    name,
    arrowCells(table.getChild(name as never) as ArrowVector),
  ]);
}

/** `column` shares the cells, but knows nothing of a filter or an order. */
function arqueroColumns(table: ArqueroTable): [string, Cells][] {
  const isAsStored = !table.isFiltered() && !table.isOrdered();
  return table.columnNames().map((name) => {
    const stored = table.column(name);
    return [name, isAsStored && isList(stored) ? stored : table.array(name)];
  });
}

/** Gives anything but a library's table back as it is. */
export function withoutLibrary(table: unknown): unknown {
  if (hasMethod(table, 'getChild') && isRecord((table as ArrowTable).schema))
    return Object.fromEntries(arrowColumns(table as ArrowTable));
  if (hasMethod(table, 'columnNames')) return Object.fromEntries(arqueroColumns(table as ArqueroTable));
  return table;
}
