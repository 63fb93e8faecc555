// Asks the package what each column is for, having told it what the file declares.

import type { ColumnOverrides, Lab, Role } from 'initlab';
import { packageColumns } from '../../table/read-column.js';
import { wordError } from '../../ui/errors.js';
import type { Declared, DescribedColumn, DescribedTable, JudgedColumn } from './types.js';

/** The role that each declaration implies, with the reason that the page shows for it. */
const DECLARATIONS: Partial<Record<Declared, { role: Role; reason: string }>> = {
  number: { role: 'number', reason: 'The file says that it holds numbers.' },
  category: { role: 'category', reason: 'The file says that it is a category.' },
  text: { role: 'unused', reason: 'The file says that it holds free text.' },
  index: { role: 'unused', reason: 'It has no name, as the row numbers of R and pandas have none.' },
  unused: { role: 'unused', reason: 'The file says that it is not to be used.' },
};

/** The roles that the column's cells allow. */
export function possibleRoles({ format: { type }, numberFormat, distinct }: DescribedColumn): Role[] {
  const roles: Role[] = [];
  if (type === 'date') roles.push('date');
  if (type === 'number' || type === 'time' || type === 'vector' || numberFormat) roles.push('number');
  if (type !== 'date' && type !== 'vector') roles.push('category');
  return distinct === 0 ? ['unused'] : [...roles, 'unused'];
}

/** The role that the file declares for the column, unless its cells make that role impossible. */
function declarationOf(column: DescribedColumn): { role: Role; reason: string } | undefined {
  const declaration = column.declared && DECLARATIONS[column.declared];
  return declaration && possibleRoles(column).includes(declaration.role) ? declaration : undefined;
}

/** Each column's role and task, from `inferSchema`. A refusal names its row by the line in the file. */
export function judgeColumns({ rows, columns, lines }: DescribedTable, lab: Lab): JudgedColumn['judged'][] {
  const declarations = columns.map(declarationOf);
  const overrides = columns.map(({ name }, index): [string, ColumnOverrides] => [
    name,
    { role: declarations[index]?.role },
  ]);
  try {
    const schema = lab.inferSchema(
      { rows, columns: columns.flatMap(packageColumns) },
      { schema: Object.fromEntries(overrides) },
    );
    return columns.map(({ name }, index) => {
      const { role, reason, cause, task, missing } = schema[name];
      return { role, reason: declarations[index]?.reason ?? reason, cause, task, missing };
    });
  } catch (cause) {
    const row = (index: number): string => `line ${lines[index]}`;
    throw new Error(wordError(cause as Error, { table: 'the table', row }), { cause });
  }
}
