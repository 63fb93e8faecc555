// Each column's first role, and why it has it. What to predict is never guessed.

import type { Column, Lab, Schema } from 'initlab';
import { counted, quoted } from '../../ui/format.js';
import { hasIdName, isRowCounter } from './kinds.js';
import { MAX_CLASSES, MAX_LEVELS } from './limits.js';
import { holdsBands } from './numeric.js';
import type { Choice, Declared, FileColumn, FileTable, Kind, Role } from './types.js';

export interface FirstChoice extends Choice {
  /** A sentence for each column, which says why it has its role. */
  reasons: string[];
}

type ExplainedRole = [role: Role, reason: string];

/** A column with a larger share of gaps says too little to be a feature. */
const MOST_SHARE_OF_GAPS = 0.8;
/** These are x, y and a class. */
const COLUMNS_OF_A_PLOT = 3;

const BY_DECLARATION: Record<Declared, ExplainedRole> = {
  number: ['number', 'The file says that it holds numbers.'],
  duration: ['number', 'It holds durations, which are counted in seconds.'],
  category: ['category', 'The file says that it is a category.'],
  text: ['unused', 'The file says that it holds free text.'],
  date: ['unused', 'The file says that it holds dates or times.'],
  unused: ['unused', 'The file says that it is not to be used.'],
};

const BY_KIND: Record<Exclude<Kind, 'text'>, ExplainedRole> = {
  number: ['number', 'It holds numbers.'],
  id: ['unused', 'It looks like an ID, which names a row and measures nothing.'],
  date: ['unused', 'It holds dates or times.'],
  list: ['unused', 'It holds lists, and each of their entries is a column of its own.'],
  empty: ['unused', 'It is empty.'],
};

/**
 * The package's judgement of the text columns, by their indices. It refuses numerals among words, and a table with no
 * usable column, so it gets a plain word for each value, and a column of row numbers.
 */
function schemaOfText({ rows, columns, lines }: FileTable, lab: Lab): Schema {
  const texts = columns.flatMap(({ kind, values, levels }, index): Column[] =>
    kind === 'text'
      ? [{ name: `${index}`, values, levels: levels?.map((_, level) => `value ${level}`) }]
      : [],
  );
  return lab.inferSchema({ rows, columns: [...texts, { name: 'line', values: Float64Array.from(lines) }] });
}

/** A declaration holds unless the cells make it impossible. */
function declaredRole({ declared, isNumeric, distinct }: FileColumn): ExplainedRole | undefined {
  if (!declared || distinct === 0) return undefined;
  const [role] = BY_DECLARATION[declared];
  const isImpossible = (role === 'number' && !isNumeric) || (role === 'category' && distinct > MAX_LEVELS);
  return isImpossible ? undefined : BY_DECLARATION[declared];
}

function roleOfText(column: FileColumn, { role, reason }: Schema[string]): ExplainedRole {
  if (column.isTickBox) return ['category', 'It is a tick box, so an empty cell means no.'];
  if (column.distinct <= MAX_CLASSES && holdsBands(column.texts))
    return ['category', 'It holds bands, such as 20-24.'];
  if (role === 'unused') return [role, reason];
  return [role, `It holds text, with ${counted(column.distinct, 'different value')}.`];
}

/** In a table of x and y alone, an x that counts 1, 2, 3 is data. */
function isAxisOfPlot({ name, typedName, isNumeric, values }: FileColumn, columns: FileColumn[]): boolean {
  const isPlot =
    columns.length <= COLUMNS_OF_A_PLOT && columns.filter(({ kind }) => kind === 'number').length < 2;
  return isPlot && isNumeric && typedName !== '' && !hasIdName(name) && isRowCounter(values);
}

export function firstChoice(table: FileTable, lab: Lab): FirstChoice {
  const { columns, rows, target } = table;
  const schema = schemaOfText(table, lab);
  const inferredRole = (column: FileColumn, index: number): ExplainedRole => {
    const { kind, gaps, unit } = column;
    if (kind !== 'empty' && gaps > MOST_SHARE_OF_GAPS * rows) return ['unused', 'It is nearly all gaps.'];
    if (kind === 'text') return roleOfText(column, schema[index]);
    if (kind === 'number' && unit) return ['number', `It holds numbers, all taken to be in ${quoted(unit)}.`];
    return BY_KIND[kind === 'id' && isAxisOfPlot(column, columns) ? 'number' : kind];
  };
  const explained = columns.map((column, index) => declaredRole(column) ?? inferredRole(column, index));
  const label = target === undefined ? -1 : columns.findIndex(({ position }) => position === target);
  return {
    roles: explained.map(([role]) => role),
    reasons: explained.map(([, reason]) => reason),
    ...(label >= 0 && { label }),
  };
}
