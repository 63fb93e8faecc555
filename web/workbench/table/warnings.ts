// Sentences about rows and cells that may not have been read as they were meant.

import { range } from 'd3-array';
import { expectedCell } from '../../table/read-column.js';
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

/** Names the first of the cells that were read as gaps, and the lines of them all. */
function describeGaps(
  { name, texts }: Pick<FileColumn, 'name' | 'texts'>,
  rows: readonly number[],
  reason: string,
  lines: readonly number[],
): string | undefined {
  if (rows.length === 0) return undefined;
  const gapLines = rows.map((row) => lines[row]);
  return (
    `${quoted(name)} holds ${quoted(texts[rows[0]])}, which is ${reason}. ` +
    `It has ${counted(rows.length, 'such gap')}: ${numbered('line', gapLines)}.`
  );
}

/** Points out the words among a column's numbers or dates, which may not have been meant as gaps. */
export function describeWords(
  column: Pick<FileColumn, 'name' | 'texts' | 'wordRows' | 'format'>,
  lines: readonly number[],
): string | undefined {
  return describeGaps(column, column.wordRows, `not ${expectedCell(column.format)}`, lines);
}

/** Points out the gap words in a column of text, where NA may be North America. */
function describeGapWords(column: FileColumn, lines: readonly number[]): string | undefined {
  const { texts, values, format } = column;
  if (format.type !== 'text') return undefined;
  const rows = range(values.length).filter(
    (row) => Number.isNaN(values[row]) && /^\p{L}+$/u.test(texts[row]),
  );
  return describeGaps(column, rows, 'one of the gap words', lines);
}

/** Points out two levels that differ only in case or a final stop. AA and Aa may be two genotypes, so they stay apart. */
function describeLookalikes(
  { name, format, distinct, texts, values }: FileColumn,
  lines: readonly number[],
): string | undefined {
  if (format.type !== 'text' || distinct > MAX_CLASSES) return undefined;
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

export function warningsAboutRows({ body, warnings = [] }: FileTable): string[] {
  return [...warnings, describeLeftOut(body)].filter((warning) => warning !== undefined);
}

export function warningsAboutCells({ columns, lines }: FileTable): string[] {
  return columns
    .flatMap((column) => [
      describeWords(column, lines),
      describeGapWords(column, lines),
      describeLookalikes(column, lines),
    ])
    .filter((warning) => warning !== undefined);
}
