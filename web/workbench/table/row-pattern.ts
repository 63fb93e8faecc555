// What a table's rows of data have in common, and the tests of one row against that.

import { range } from 'd3-array';
import { isGapAmongNumbers, isUsualGap } from '../../table/gaps.js';
import { holdsNumbers } from '../../table/numbers.js';
import { usualLength } from '../../table/split.js';
import { evenSample } from './sample.js';
import type { Row } from './types.js';

/** Enough rows to outvote any titles and notes. A test of one row reads them all, so more would be slower. */
const SAMPLE_ROWS = 200;
/**
 * If this share of the rows hold a number, the rows without one are taken for titles and notes. It is under a half,
 * because a short table may have more notes than rows.
 */
const LEAST_SHARE_WITH_NUMBERS = 1 / 4;
/** Matches "* provisional", "(in thousands)" and "Source: …", but not the colon of a time. */
const MARK_OF_A_NOTE = /^[*†#(]|:(?!\d)/;
/** As in "New York". A longer text passes for a name only in a column that has others as long. */
const MOST_WORDS_IN_A_NAME = 2;

/** How many cells there are, up to the last that is not empty. */
export function trimmedLength(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

export function countNonEmpty(cells: readonly string[]): number {
  return cells.filter(Boolean).length;
}

/** Whether the file has a blank line between two rows that are neighbours among its other lines. */
export function followsBlankLine(row: Row, previous: Row | undefined): boolean {
  return previous !== undefined && row.line > previous.line + 1;
}

/** The text with each run of digits made 0, so that S01 and S13 have one form. */
function formOf(text: string): string {
  return text.replace(/\d+/g, '0');
}

function countWords(text = ''): number {
  return text.split(' ').length;
}

function likelyDataRows(rows: readonly Row[]): Row[] {
  const sample = evenSample(rows, SAMPLE_ROWS);
  const withNumbers = sample.filter(({ cells }) => cells.some(holdsNumbers));
  return withNumbers.length >= LEAST_SHARE_WITH_NUMBERS * sample.length ? withNumbers : sample;
}

/** What a typical row of data looks like. Titles, headers and footers are the rows that differ. */
export class RowPattern {
  /** The usual count of cells. */
  readonly length: number;
  /** The usual count of cells, without the empty ones at the end. */
  readonly trimmedLength: number;
  /** The positions at which at least half of the known cells hold numbers. */
  readonly numericPositions: number[];
  /** The usual count of cells that are not empty. */
  readonly #nonEmptyCount: number;
  /** Some rows of data, all of the usual length. */
  readonly #sample: Row[];

  constructor(rows: readonly Row[]) {
    const likely = likelyDataRows(rows);
    this.length = usualLength(likely.map(({ cells }) => cells.length));
    this.#sample = likely.filter(({ cells }) => cells.length === this.length);
    this.trimmedLength = usualLength(this.#sample.map(({ cells }) => trimmedLength(cells)));
    this.#nonEmptyCount = usualLength(this.#sample.map(({ cells }) => countNonEmpty(cells)));
    this.numericPositions = range(this.length).filter((position) => {
      const known = this.#sample
        .map(({ cells }) => cells[position])
        .filter((text) => !isGapAmongNumbers(text));
      return known.length > 0 && known.filter(holdsNumbers).length >= known.length / 2;
    });
  }

  /** The row's cells at the positions where other rows have numbers, less its gaps. */
  cellsAtNumbers({ cells }: Row): string[] {
    return this.numericPositions
      .map((position) => cells[position] ?? '')
      .filter((text) => !isGapAmongNumbers(text));
  }

  /** Whether the row is mostly filled, and has numbers where the other rows do. */
  isData(row: Row): boolean {
    if (countNonEmpty(row.cells) <= this.#nonEmptyCount / 2) return false;
    if (row.cells.length < this.trimmedLength) return false;
    if (this.numericPositions.length === 0) return true;
    const cells = this.cellsAtNumbers(row);
    return cells.filter(holdsNumbers).length > cells.length / 2;
  }

  /** Whether the row has only words where the other rows have numbers. */
  hasWordsForNumbers(row: Row): boolean {
    const cells = this.cellsAtNumbers(row);
    return cells.length > 0 && !cells.some(holdsNumbers);
  }

  /**
   * Whether the row could be one of data whose numbers are all missing, such as "France,,,". It has all its cells, and
   * those that are not empty look like names and not like notes.
   */
  holdsOnlyNames({ cells }: Row): boolean {
    // Most notes fill only the first cell, so a text that is alone there must be as short as others in its column.
    const wordsAllowed = trimmedLength(cells) > 1 ? MOST_WORDS_IN_A_NAME : 0;
    const isShort = (text: string, position: number): boolean =>
      countWords(text) <= wordsAllowed ||
      this.#sample.some(
        (other) => this.isData(other) && countWords(other.cells[position]) >= countWords(text),
      );
    const couldBeName = (text: string, position: number): boolean =>
      !this.numericPositions.includes(position) && !MARK_OF_A_NOTE.test(text) && isShort(text, position);
    return (
      cells.length >= this.length && cells.every((text, position) => !text || couldBeName(text, position))
    );
  }

  /** Whether some cell belongs in its column: a number or a gap among numbers, or a text of a form that recurs. */
  hasFamiliarCell(row: Row): boolean {
    // Only the first cell of a short row is surely in its column.
    const cells = row.cells.length < this.trimmedLength ? row.cells.slice(0, 1) : row.cells;
    return cells.some((text, position) => {
      if (!text) return false;
      if (this.numericPositions.includes(position)) return holdsNumbers(text) || isUsualGap(text);
      return this.#sample.some(
        (other) => other !== row && formOf(other.cells[position] ?? '') === formOf(text),
      );
    });
  }
}
