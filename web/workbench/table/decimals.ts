// Turns columns of text into numbers, once it is known whether 1,234 is about one or about a thousand.

import { isGap } from './cells.js';
import { markShownBy, readNumber, readsTwoWays, valueUnder } from './numbers.js';
import type { DecimalMark, Doubt, Separator } from './types.js';
import { quoted } from './words.js';

export interface Survey {
  /** Under a decimal point, until `settle` knows better. */
  values: Float64Array;
  /** The marks that the column's own cells prove. */
  marks: Set<DecimalMark>;
  /** The rows whose cells read two ways. */
  unsure: number[];
}

/** Undefined for a column that holds more words than numbers. */
export function survey(texts: readonly string[]): Survey | undefined {
  const found: Survey = { values: new Float64Array(texts.length), marks: new Set(), unsure: [] };
  let [numbers, words] = [0, 0];
  texts.forEach((text, row) => {
    const readings = readNumber(text);
    const mark = markShownBy(readings);
    if (mark) found.marks.add(mark);
    if (readsTwoWays(readings)) found.unsure.push(row);
    found.values[row] = valueUnder(readings, 'point');
    if (!Number.isNaN(found.values[row])) numbers += 1;
    else if (!isGap(text)) words += 1;
  });
  return numbers > 0 && numbers >= words ? found : undefined;
}

export function onlyMark(marks: ReadonlySet<DecimalMark>): DecimalMark | undefined {
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** What the rest of the file says about one cell. Between commas, 1.234 is how every program writes a decimal. */
export function markImplied(
  text: string,
  inFile: ReadonlySet<DecimalMark>,
  separator: Separator,
): DecimalMark | undefined {
  return onlyMark(separator === ',' && text.includes('.') ? new Set([...inFile, 'point']) : inFile);
}

/** With no mark, the cells in doubt hold no number. */
export function settle({ values, unsure }: Survey, texts: readonly string[], mark?: DecimalMark): void {
  for (const row of unsure) values[row] = mark ? readNumber(texts[row])[mark] : Number.NaN;
}

export function describeDoubt({ line, column, text, readings, mark }: Doubt): string {
  const cell = `On line ${line}, ${quoted(column)} holds ${quoted(text)}`;
  return mark
    ? `${cell}, which was read as ${readings[mark]}, with a decimal ${mark}.`
    : `${cell}, which is ${readings.point} with a decimal point but ${readings.comma} with a decimal comma. ` +
        'Choose the decimal mark.';
}
