import { range } from 'd3-array';
import type { Grid, ReadOptions } from '../table/types.js';

const ZIP_SIGNATURE = 'PK\x03\x04';
const LINES_FROM_TOP = 100;
const LINES_FROM_END = 20;
const LINE_LENGTH = 300;

/** What the page shows of a file as it stands: its first and last lines, and what its format settled. */
export interface Glimpse extends Pick<Grid, 'options' | 'sheets'> {
  lines: { line: number; text: string }[];
}

/** The one way in for a table. Each format's library is loaded when it is needed. */
export async function readGrid(bytes: Uint8Array, options: ReadOptions = {}): Promise<Grid> {
  return String.fromCharCode(...bytes.subarray(0, 4)) === ZIP_SIGNATURE
    ? (await import('./workbook.js')).workbookGrid(bytes, options.sheet)
    : (await import('./text.js')).textGrid(bytes, options);
}

export function glimpseOf({ rows, lines, options, sheets }: Grid): Glimpse {
  const { length } = lines ?? rows;
  const shown = range(length).filter((at) => at < LINES_FROM_TOP || at >= length - LINES_FROM_END);
  const textAt = (at: number): string => (lines?.[at] ?? rows[at].cells.join(' | ')).slice(0, LINE_LENGTH);
  return { options, sheets, lines: shown.map((at) => ({ line: at + 1, text: textAt(at) })) };
}
