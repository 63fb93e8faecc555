// Sentences about rows and cells that may not have been read as they were meant.

import { range } from 'd3-array';
import { counted, quoted } from '../../ui/format.js';
import { numbered } from '../../ui/lists.js';
import { MAX_CLASSES } from './limits.js';
import type { FileColumn, FileTable, Row } from './types.js';

function describeLeftOut(body: readonly Row[]): string | undefined {
  const leftOut = body.filter(({ fault, cells }) => fault && cells.some(Boolean));
  if (leftOut.length === 0) return undefined;
  const lines = leftOut.map(({ line }) => line);
  const first = leftOut[0];
  return `${counted(leftOut.length, 'row')} left out: ${numbered('line', lines)}. On line ${first.line}, ${first.fault}.`;
}

/** Any word among numbers, and a word such as NA among words, may not be meant as a gap. */
function describeWordsTakenForGaps(
  { name, texts, values, isNumeric, wordRows }: FileColumn,
  lines: readonly number[],
): string | undefined {
  const isGapWord = (row: number): boolean => Number.isNaN(values[row]) && /^\p{L}+$/u.test(texts[row]);
  const rows = isNumeric ? wordRows : range(values.length).filter(isGapWord);
  if (rows.length === 0) return undefined;
  const reason = isNumeric ? 'not a number' : 'one of the gap words';
  const gapLines = rows.map((row) => lines[row]);
  return (
    `${quoted(name)} holds ${quoted(texts[rows[0]])}, which is ${reason}. ` +
    `It has ${counted(rows.length, 'such gap')}: ${numbered('line', gapLines)}.`
  );
}

/** AA and Aa may be two genotypes or one typing slip, so they are kept apart and pointed out. */
function describeLookalikes(
  { name, kind, distinct, texts, values }: FileColumn,
  lines: readonly number[],
): string | undefined {
  if (kind !== 'text' || distinct > MAX_CLASSES) return undefined;
  const cellOf = (row: number): string => `${quoted(texts[row])} (line ${lines[row]})`;
  const firstRows = new Map<string, number>();
  for (const level of new Set(values)) {
    if (Number.isNaN(level)) continue;
    const row = values.indexOf(level);
    const plain = texts[row].toLowerCase().replace(/[.,;!]$/, '');
    const earlierRow = firstRows.get(plain);
    if (earlierRow !== undefined)
      return `${cellOf(earlierRow)} and ${cellOf(row)} count as two values of ${quoted(name)}.`;
    firstRows.set(plain, row);
  }
  return undefined;
}

export function warningsAbout({ body, columns, lines, warnings = [] }: FileTable): string[] {
  const aboutColumns = columns.flatMap((column) => [
    describeWordsTakenForGaps(column, lines),
    describeLookalikes(column, lines),
  ]);
  return [...warnings, describeLeftOut(body), ...aboutColumns].filter((warning) => warning !== undefined);
}
