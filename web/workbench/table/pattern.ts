import { commonest, extentOf, isGap } from './cells.js';
import { isNumber } from './numbers.js';
import type { Row } from './types.js';

const SAMPLE_ROWS = 200;

/** What an ordinary row of a table looks like. Titles, headers and footers are the rows that differ. */
export class Pattern {
  /** The usual count of cells, with and without the empty ones at the end. */
  readonly length: number;
  readonly extent: number;
  /** The places that mostly hold numbers. */
  readonly numeric: number[];
  readonly #filled: number;

  constructor(rows: readonly Row[]) {
    const stride = Math.ceil(rows.length / SAMPLE_ROWS);
    const withNumbers = rows
      .filter((_, index) => index % stride === 0)
      .map(({ cells }) => cells)
      .filter((cells) => cells.some(isNumber));
    this.length = commonest(withNumbers.map((cells) => cells.length));
    const sample = withNumbers.filter((cells) => cells.length === this.length);
    this.extent = commonest(sample.map(extentOf));
    this.#filled = commonest(sample.map((cells) => cells.filter(Boolean).length));
    this.numeric = [...Array(this.length).keys()].filter((place) => {
      const held = sample.map((cells) => cells[place]).filter((text) => !isGap(text));
      return held.length > 0 && 2 * held.filter(isNumber).length >= held.length;
    });
  }

  /** The cells in the places where other rows have numbers, less the gaps. */
  held({ cells }: Row): string[] {
    return this.numeric.map((place) => cells[place] ?? '').filter((text) => !isGap(text));
  }

  /** Has numbers where the other rows do. */
  isData(row: Row): boolean {
    const held = this.held(row);
    const isFull = 2 * row.cells.filter(Boolean).length > this.#filled && row.cells.length >= this.extent;
    return isFull && 2 * held.filter(isNumber).length > held.length;
  }

  /** Has words where the other rows have numbers. */
  isWords(row: Row): boolean {
    const held = this.held(row);
    const isFull = row.cells.filter(Boolean).length >= Math.min(2, this.#filled);
    return isFull && held.length > 0 && 2 * held.filter(isNumber).length <= held.length;
  }

  isOnlyWords(row: Row): boolean {
    return this.isWords(row) && !this.held(row).some(isNumber);
  }
}
