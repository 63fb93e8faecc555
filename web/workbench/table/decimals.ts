// Turns columns of text into numbers, once it is known whether 1,234 is about one or about a thousand.

import { quoted } from '../../ui/format.js';
import { standsForNoNumber } from './cells.js';
import { likelier, readNumber } from './numbers.js';
import type { DecimalMark, Doubt, ReadOptions, Row } from './types.js';

export interface Survey {
  /** Under a decimal point, until `settle` knows better. */
  values: (number | null)[];
  /** The marks that the column's own cells prove: 1,5 can only have a decimal comma. */
  marks: Set<DecimalMark>;
  /** The rows whose cells read two ways. */
  unsure: number[];
}

/** Undefined for a column that is mostly words, in which codes such as K 2117 are common, or of grades such as 1, 2, 3+. */
export function survey(texts: readonly string[], isGap: (text: string) => boolean): Survey | undefined {
  const marks = new Set<DecimalMark>();
  const unsure = [] as number[];
  const words = [] as string[];
  const values = texts.map((text, row) => {
    if (isGap(text)) return null;
    const readings = readNumber(text);
    const value = likelier(readings);
    if (Number.isNaN(value)) {
      if (!standsForNoNumber(text)) words.push(text);
      return null;
    }
    if (Number.isNaN(readings.point)) marks.add('comma');
    else if (Number.isNaN(readings.comma)) marks.add('point');
    else if (readings.point !== readings.comma) unsure.push(row);
    return value;
  });
  const numbers = values.filter((value) => value !== null).length;
  const codes = new Set(words.filter((text) => /\p{L}/u.test(text) && /\d/.test(text))).size;
  const isGraded = 20 * words.length > numbers && new Set(texts).size <= Math.min(10, texts.length / 4);
  const isNumeric = numbers >= Math.max(1, words.length) && !isGraded && codes <= Math.max(1, numbers / 10);
  return isNumeric ? { values, marks, unsure } : undefined;
}

const onlyMark = (marks: ReadonlySet<DecimalMark>): DecimalMark | undefined =>
  marks.size === 1 ? [...marks][0] : undefined;

/** Gives the unsure cells their values, and returns a doubt if the user should see one. */
export function settle(
  { values, marks, unsure }: Survey,
  texts: readonly string[],
  file: ReadOptions & { marks: ReadonlySet<DecimalMark>; rows: readonly Row[] },
): Doubt | undefined {
  if (unsure.length === 0) return undefined;
  const text = texts[unsure[0]];
  // Between commas or spaces, and outside text files, 1.234 is how every program writes a decimal.
  const looksOrdinary = /[, ]/.test(file.separator ?? ',') && text.includes('.');
  const isPlain = looksOrdinary && !(file.separator && file.marks.has('comma'));
  const proved = onlyMark(marks) ?? (isPlain ? 'point' : undefined);
  const mark = proved ?? file.decimalMark ?? (looksOrdinary ? undefined : onlyMark(file.marks));
  for (const row of unsure) values[row] = mark ? readNumber(texts[row])[mark] : null;
  return proved ? undefined : { line: file.rows[unsure[0]].line, text, readings: readNumber(text), mark };
}

export function describeDoubt(name: string, { line, text, readings, mark }: Doubt): string {
  const cell = `On line ${line}, ${quoted(name)} holds ${quoted(text)}`;
  return mark
    ? `${cell}, which was read as ${readings[mark]}, taking the ${mark} as the decimal mark.`
    : `${cell}, which is ${readings.point} with a decimal point but ${readings.comma} with a decimal comma. ` +
        'Choose the decimal mark.';
}
