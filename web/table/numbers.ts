// From text to numbers, for one cell and for a whole column.

import { readNumber } from 'initlab';
import { type GapTest, isGapAmongNumbers, isUsualGap } from './gaps.js';

export type DecimalMark = 'point' | 'comma';

/** A cell's value under each decimal mark, or NaN where that mark makes no sense of it. */
export type Readings = Record<DecimalMark, number>;

export interface ParsedNumbers {
  /** One value for each cell. A gap is NaN, and so is a word. */
  values: Float64Array;
  /** The marks that cells of the column prove: 1,5 can only have a decimal comma. */
  provenMarks: Set<DecimalMark>;
  /** The rows of cells such as 1,234, unless the column proves one mark. They are read with a decimal point. */
  ambiguousRows: number[];
  /** The rows of cells that are neither a number nor a gap. */
  wordRows: number[];
}

const NUMBER_LIST = /^[[({] ?-?[\d.]+(e[-+]?\d+)?[, ][-+\d., e]+[\])}]$/i;
const LIST_OPENING = /^[[({]/;
const GAP_IN_LIST = /\b(nan?|null|none|inf(inity)?)\b/gi;

function likelierReading({ point, comma }: Readings): number {
  return Number.isNaN(point) ? comma : point;
}

/** The value under a decimal point, or under a comma if only that makes sense of the cell, or else NaN. */
export function numberIn(text = ''): number {
  return likelierReading(readNumber(text));
}

export function isNumber(text = ''): boolean {
  return !Number.isNaN(numberIn(text));
}

/** Whether the cell holds a vector, such as the embedding [0.1, -0.7]. Some entries may be gaps. */
export function isNumberList(text: string): boolean {
  return LIST_OPENING.test(text) && NUMBER_LIST.test(text.replace(GAP_IN_LIST, '0'));
}

export function holdsNumbers(text: string): boolean {
  return isNumber(text) || isNumberList(text);
}

/** The one mark in the set, if it has exactly one. */
export function soleMark(marks: ReadonlySet<DecimalMark>): DecimalMark | undefined {
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** Reads a column of cleaned cells, whose plain cases decide whether 1,234 is about one or about a thousand. */
export function parseNumbers(texts: readonly string[], isGap: GapTest = isUsualGap): ParsedNumbers {
  const values = new Float64Array(texts.length).fill(Number.NaN);
  const provenMarks = new Set<DecimalMark>();
  const ambiguousRows: number[] = [];
  const wordRows: number[] = [];
  texts.forEach((text, row) => {
    if (isGap(text)) return;
    const readings = readNumber(text);
    values[row] = likelierReading(readings);
    if (Number.isNaN(values[row])) {
      if (!isGapAmongNumbers(text)) wordRows.push(row);
    } else if (Number.isNaN(readings.point)) provenMarks.add('comma');
    else if (Number.isNaN(readings.comma)) provenMarks.add('point');
    else if (readings.point !== readings.comma) ambiguousRows.push(row);
  });

  const mark = soleMark(provenMarks);
  if (!mark) return { values, provenMarks, ambiguousRows, wordRows };
  for (const row of ambiguousRows) values[row] = readNumber(texts[row])[mark];
  return { values, provenMarks, ambiguousRows: [], wordRows };
}
