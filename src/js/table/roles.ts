// Chooses the columns of records that came without `columns`.

import { isList } from '../input/checks.js';
import type { Notice } from '../input/notices.js';
import { isGap, isLabel, plainCell } from './cells.js';
import { fieldSource } from './field.js';
import { distinctValues, isText, MAX_LEVELS } from './levels.js';
import type { NamedTable } from './named.js';
import { failTable, type Source } from './source.js';

/** Text with more levels is taken for names, and makes features that few rows share. */
const MOST_LEVELS_UNASKED = 100;
/** With this many levels or fewer, a short table's text may still be a category. */
const FEW_LEVELS = 10;

interface Contents {
  hasNumbers: boolean;
  hasText: boolean;
}

export interface Choice {
  columns: string[];
  notices: Notice[];
}

function contentsOf(source: Source): Contents {
  const contents = { hasNumbers: false, hasText: false };
  for (let row = 0; row < source.rows; row++) {
    const value = plainCell(source.cell(row, 0));
    if (typeof value === 'number') contents.hasNumbers ||= !isGap(value);
    else contents.hasText ||= isLabel(value);
  }
  return contents;
}

function looksLikeNames(source: Source, column: number): boolean {
  const distinct = distinctValues(source, column, MAX_LEVELS);
  const levels = distinct.values.length;
  const seldomRepeats =
    levels > FEW_LEVELS ? 2 * levels > distinct.known : levels > 2 && levels === distinct.known;
  return isText(distinct) && (levels > MOST_LEVELS_UNASKED || seldomRepeats);
}

function holdsLabels(source: Source, column: number, labels: unknown): boolean {
  if (!isList(labels) || labels.length !== source.rows) return false;
  for (let row = 0; row < source.rows; row++) if (source.cell(row, column) !== labels[row]) return false;
  return true;
}

export function usableColumns(table: NamedTable, categorical: readonly unknown[], labels: unknown): Choice {
  const columns: string[] = [];
  const leftOut = new Map<string, string[]>();
  for (const key of table.keys()) {
    const source = fieldSource(table, table.fields(key));
    const column = 0;
    const { hasNumbers, hasText } =
      source.cols > 1 ? { hasNumbers: false, hasText: false } : contentsOf(source);
    let reason: string | undefined;
    if (holdsLabels(source, column, labels)) reason = 'the labels themselves';
    else if (!hasNumbers && !hasText) reason = 'no numbers, strings or booleans';
    else if (hasText && !categorical.includes(key) && looksLikeNames(source, column))
      reason = 'too many different texts for a category';
    if (reason) leftOut.set(reason, [...(leftOut.get(reason) ?? []), key]);
    else columns.push(key);
  }

  const notices = [...leftOut].map(([reason, names]) => ({
    code: 'left-out',
    text: `Left out for holding ${reason}: ${names.map((name) => JSON.stringify(name)).join(', ')}.`,
    columns: names,
  }));
  if (columns.length === 0) {
    const reasons = notices.map(({ text }) => ` ${text}`).join('');
    failTable('x', `has no usable column; name some in the option columns.${reasons}`);
  }
  return { columns, notices };
}
