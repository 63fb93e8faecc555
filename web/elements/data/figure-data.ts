// The form in which a page gives a figure its table, and the messages about a bad one.

import type { Label } from 'initlab';
import { quoted } from '../../ui/format.js';

/** A table for a figure. Labels are optional for a map. */
export interface FigureData {
  rows: readonly ArrayLike<number>[];
  labels?: readonly Label[];
  columns?: readonly string[];
}

/** A figure fits and draws on the page's own thread at every step of a drag, so its table must be small. */
export const MOST_ROWS = 5000;

const FROM_RECORDS =
  'From records, make rows: records.map((r) => [r.x, r.y]), and labels: records.map((r) => r.kind).';

export function columnCount({ rows, columns }: FigureData): number {
  return rows[0]?.length ?? columns?.length ?? 2;
}

/** Throws an error that says what to change, unless the data is as its type declares. */
export function checkData(data: FigureData): void {
  if (Array.isArray(data)) {
    throw new Error(`The data needs “rows”: it is { rows, labels, columns }, not an array. ${FROM_RECORDS}`);
  }
  const { rows, labels, columns } = data;
  checkRows(rows);
  const count = columnCount(data);
  if (count < 2) throw new Error(`The data needs at least 2 columns, and has ${count}.`);
  if (columns && !(Array.isArray(columns) && columns.length === count)) {
    throw new Error(`“columns” must be an array of ${count} names, one for each column.`);
  }
  if (labels) checkLabels(labels, rows.length);
}

function checkRows(rows: FigureData['rows']): void {
  if (!Array.isArray(rows)) throw new Error('The data needs “rows”: an array of arrays of numbers.');
  if (rows.length > MOST_ROWS) throw new Error(`A figure takes up to ${MOST_ROWS} rows, not ${rows.length}.`);
  for (const [index, row] of rows.entries()) {
    if (typeof row === 'object' && row && !('length' in row)) {
      throw new Error(`“rows[${index}]” is a record, and must be an array of numbers. ${FROM_RECORDS}`);
    }
    const cells: unknown[] = Array.from(row ?? []);
    if (cells.length !== rows[0]?.length) {
      throw new Error(`“rows[${index}]” must be an array of numbers as long as the first row.`);
    }
    const bad = cells.findIndex((cell) => !Number.isFinite(cell));
    if (bad >= 0)
      throw new Error(`“rows[${index}][${bad}]” must be a number, not ${describeBadCell(cells[bad])}.`);
  }
}

function describeBadCell(cell: unknown): string {
  if (typeof cell !== 'string') return String(cell);
  const isNumeral = cell.trim() !== '' && Number.isFinite(Number(cell));
  const advice = isNumeral ? 'Convert each row with row.map(Number)' : 'Names of classes belong in “labels”';
  return `the string ${quoted(cell)}. ${advice}`;
}

function checkLabels(labels: readonly Label[], count: number): void {
  if (labels.length !== count) throw new Error(`The data has ${count} rows but ${labels.length} labels.`);
  const isLabel = (label: Label): boolean =>
    ['string', 'boolean'].includes(typeof label) || Number.isFinite(label);
  const bad = labels.findIndex((label) => !isLabel(label) || typeof label !== typeof labels[0]);
  if (bad >= 0) throw new Error(`“labels[${bad}]” must be a number, string or boolean, like all the others.`);
}
