import { isMissing } from './cells.js';
import { MAX_CLASSES } from './limits.js';
import type { Column, ColumnKind } from './types.js';

const ID_NAME =
  /^(#|no\.?|nr\.?|row|row ?names?|key|unnamed: \d+|index|idx|zip|postcode)$|(^|[\W_])id$|^id[\W_]/i;
const DATE_NAME = /(^|[\W_])(date|datetime|timestamp)($|[\W_])|^year$/i;
const DATE =
  /^(\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d{4}-\d\d$|\d\d?:\d\d|\d\d?[ -]\p{L}{3,9}[ -]\d{2,4}|\p{L}{3,9} \d\d?, \d{4})/u;
// Fewer rows than this count upwards by chance.
const LEAST_COUNTER_ROWS = 5;

export function hasIdName(name: string): boolean {
  return ID_NAME.test(name) || /[a-z]I[dD]$/.test(name);
}

/** Row numbers. Rows that were left out may leave gaps. */
function isCounter(values: Float64Array): boolean {
  const first = values.findIndex(Number.isInteger);
  const inStep = values.filter((value, row) => value - values[first] === row - first).length;
  return inStep >= Math.max(LEAST_COUNTER_ROWS, 0.9 * values.length);
}

export function kindOf(name: string, texts: readonly string[], values?: Float64Array): ColumnKind {
  const first = texts.find((text) => !isMissing(text));
  if (first === undefined) return 'empty';
  if (hasIdName(name)) return 'id';
  if (DATE_NAME.test(name) || (!values && DATE.test(first))) return 'date';
  if (!values) return 'text';
  return isCounter(values) || texts.some((text) => /^0\d{2,}$/.test(text)) ? 'id' : 'number';
}

/** A cell as a label: a number in a column of nothing else, so that 1 and 1.0 are one class and 10 follows 9. */
export function labelReader({
  texts,
  values,
}: Pick<Column, 'texts' | 'values'>): (row: number) => string | number | undefined {
  const isAllNumbers = values?.every((value, row) => !Number.isNaN(value) || isMissing(texts[row]));
  if (values && isAllNumbers) return (row) => (Number.isNaN(values[row]) ? undefined : values[row] + 0);
  return (row) => (isMissing(texts[row]) ? undefined : texts[row]);
}

export function countDistinct(column: Pick<Column, 'texts' | 'values'>): number {
  const labelAt = labelReader(column);
  const seen = new Set<unknown>([undefined]);
  for (let row = 0; row < column.texts.length && seen.size <= MAX_CLASSES + 1; row++) seen.add(labelAt(row));
  return seen.size - 1;
}
