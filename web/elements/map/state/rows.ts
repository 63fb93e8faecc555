// How a row is named and spelt out, wherever it is shown.

import { cellAt } from 'initlab';
import { findColumn } from '../../../table/columns.js';
import { type MappedRow, type MappedTable, undrawnColumns } from '../model/mapped-table.js';
import { type GivenColumn, givenColumns } from '../table/table.js';
import { nameText } from '../table/text.js';
import { countText } from '../words.js';
import type { Scene } from './scene.js';

export function rowName({ nameColumn, mappedAdded }: Scene, { mapped, row }: MappedRow): string {
  // The added rows have columns of their own, with the same names.
  const column = nameColumn && findColumn(mapped.table, nameColumn.name);
  const name = column ? cellAt(column, row) : null;
  if (column && name !== null) return nameText(column, name);
  return `${mapped === mappedAdded ? 'New row' : 'Row'} ${countText(row + 1)}`;
}

/** Gives the columns to list under a row's name. */
export function columnsToList(scene: Scene, mapped: MappedTable): GivenColumn[] {
  return givenColumns(undrawnColumns(mapped, Boolean(scene.drawRow))).filter(
    ({ name }) => name !== scene.nameColumn?.name,
  );
}
