// Settles whether each used column is numbers, dates or a category, and writes what `copyNumbers` could not.

import { InitlabError } from '../errors.js';
import { isBlank } from '../table/cells.js';
import type { CopiedTable } from '../table/copy.js';
import { DAY } from '../table/dates.js';
import type { Field } from '../table/field.js';
import { type Counts, countValues, writeLevels } from '../table/levels.js';
import { type Category, categoryOf, isText, LEAST_SHARE_IN_MAPS } from './categories.js';
import { failAmongNumbers, holdsDates, writeNumbers } from './cells.js';
import type { Purpose, TableColumn } from './roles.js';
import type { Role } from './types.js';

/** How one field is read. */
export interface Reading {
  role: Exclude<Role, 'unused'>;
  category?: Category;
  /** For dates: whether each is a midnight in UTC, and whether they came as text. */
  areDays?: boolean;
  areText?: boolean;
}

/** One field of a used column, in the copied table. */
export interface UsedField {
  owner: TableColumn;
  field: Field;
  column: number;
  /** The first row whose cell is neither a number nor a gap. */
  strayRow?: number;
  purpose?: Purpose;
}

export function failOverride({ key }: TableColumn, problem: string): never {
  throw new InitlabError('invalid-option', `schema[${JSON.stringify(key)}] ${problem}`);
}

function readCategory(
  { source, table }: CopiedTable,
  { owner, column, purpose }: UsedField,
  counts: Counts,
): Reading {
  const codes = new Set(owner.overrides.missing?.map(String));
  const kept = new Map([...counts].filter(([value]) => !codes.has(String(value))));
  if (kept.size === 0) failOverride(owner, 'declares every value of the column missing');
  const category = categoryOf(kept, owner.overrides.indicators, purpose === 'map' ? LEAST_SHARE_IN_MAPS : 0);
  writeLevels(source, column, category.levels, table.view());
  return { role: 'category', category };
}

function readDates(copied: CopiedTable, { field, column, strayRow }: UsedField): Reading {
  if (strayRow !== undefined) writeNumbers(copied, column, { role: 'date' });
  const cells = copied.table.view();
  let areDays = true;
  let areText = false;
  for (let row = 0; row < copied.rows; row++) {
    if (Math.abs(cells[row * copied.cols + column]) % DAY > 0) areDays = false;
    areText ||= typeof field.cell(row) === 'string' && !isBlank(field.cell(row));
  }
  return { role: 'date', areDays, areText };
}

/** `role` is the declared one. */
export function readField(copied: CopiedTable, used: UsedField, role: Role | undefined): Reading {
  const { source, rows } = copied;
  const { owner, field, column, strayRow } = used;
  if (field.vector !== undefined) {
    if (role === 'category' || role === 'date')
      failOverride(owner, `holds vectors, so it cannot be a ${role}`);
    if (strayRow !== undefined) failAmongNumbers(source, strayRow, column);
    return { role: 'number' };
  }
  if (role === 'category') return readCategory(copied, used, countValues(source, column));
  if (role ? role === 'date' : holdsDates(field, rows)) return readDates(copied, used);
  if (strayRow === undefined) return { role: 'number' };
  if (role === 'number') {
    writeNumbers(copied, column, { role, takesBooleans: true });
    return { role };
  }
  const counts = owner.counts ?? countValues(source, column);
  if (!field.isText && !isText(counts))
    failAmongNumbers(source, strayRow, column, ', or name the column in the option categorical');
  return readCategory(copied, used, counts);
}
