import { range } from 'd3-array';
import { isGapAmongNumbers, isUsualGap } from '../../table/gaps.js';
import { holdsNumbers } from '../../table/numbers.js';
import { usualLength } from '../../table/split.js';
import type { Row } from './types.js';

const SAMPLE_ROWS = 200;

/** How many cells there are, up to the last that is not empty. */
export const extentOf = (cells: readonly string[]): number => cells.findLastIndex(Boolean) + 1;

/** S01 and S13 have one form. */
const formOf = (text: string): string => text.replace(/\d+/g, '0');

/** What an ordinary row of a table looks like. Titles, headers and footers are the rows that differ. */
export class Shape {
  /** The usual count of cells, with and without the empty ones at the end. */
  readonly length: number;
  readonly extent: number;
  /** The places that mostly hold numbers. */
  readonly numeric: number[];
  readonly #filled: number;
  readonly #sample: Row[];

  constructor(rows: readonly Row[]) {
    const stride = Math.ceil(rows.length / SAMPLE_ROWS);
    const some = rows.filter((_, index) => index % stride === 0);
    const withNumbers = some.filter(({ cells }) => cells.some(holdsNumbers));
    const likely = 4 * withNumbers.length >= some.length ? withNumbers : some;
    this.length = usualLength(likely.map(({ cells }) => cells.length));
    this.#sample = likely.filter(({ cells }) => cells.length === this.length);
    this.extent = usualLength(this.#sample.map(({ cells }) => extentOf(cells)));
    this.#filled = usualLength(this.#sample.map(({ cells }) => cells.filter(Boolean).length));
    this.numeric = range(this.length).filter((place) => {
      const held = this.#sample.map(({ cells }) => cells[place]).filter((text) => !isGapAmongNumbers(text));
      return held.length > 0 && 2 * held.filter(holdsNumbers).length >= held.length;
    });
  }

  /** The cells in the places where other rows have numbers, less the gaps. */
  held({ cells }: Row): string[] {
    return this.numeric.map((place) => cells[place] ?? '').filter((text) => !isGapAmongNumbers(text));
  }

  /** Is mostly filled, and has numbers where the other rows do. */
  isData(row: Row): boolean {
    if (2 * row.cells.filter(Boolean).length <= this.#filled || row.cells.length < this.extent) return false;
    const held = this.held(row);
    return this.numeric.length === 0 || 2 * held.filter(holdsNumbers).length > held.length;
  }

  /** Has only words where the other rows have numbers. */
  isWords(row: Row): boolean {
    const held = this.held(row);
    return held.length > 0 && !held.some(holdsNumbers);
  }

  /** Has a cell such as its column holds. Only the first cell of a short row is surely in its column. */
  belongs(row: Row): boolean {
    return row.cells.slice(0, row.cells.length < this.extent ? 1 : undefined).some((text, place) => {
      if (!text) return false;
      if (this.numeric.includes(place)) return holdsNumbers(text) || isUsualGap(text);
      return this.#sample.some((other) => other !== row && formOf(other.cells[place] ?? '') === formOf(text));
    });
  }
}
