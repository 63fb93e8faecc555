// The text of numbers.

import { GROUPED_FROM } from '../../ui/format.js';

const SCIENTIFIC_BELOW = 1e-4;
/** From here on, a double no longer holds every digit. */
const SCIENTIFIC_FROM = 1e16;
const WHOLE_NUMBER_DIGITS = 16;
const FRACTION_DIGITS = 7;

function numberText(value: number, digits: number, usualNotation?: 'compact'): string {
  const size = Math.abs(value);
  const isExtreme = size !== 0 && (size < SCIENTIFIC_BELOW || size >= SCIENTIFIC_FROM);
  const text = value.toLocaleString('en', {
    maximumSignificantDigits: digits,
    notation: isExtreme ? 'scientific' : usualNotation,
    useGrouping: size >= GROUPED_FROM,
  });
  return text.replaceAll('-', '−');
}

/** Gives a number of the data, in full. */
export function fullText(value: number): string {
  return numberText(value, Number.isInteger(value) ? WHOLE_NUMBER_DIGITS : FRACTION_DIGITS);
}

/** Gives a number that was worked out, such as a median, to about three digits. */
export function roughText(value: number): string {
  const size = Math.abs(value);
  // Timestamps differ only in their later digits, and a year needs all four.
  if (size >= 1e12) return numberText(value, 8);
  if (size >= 1e6) return numberText(value, 3, 'compact');
  if (size >= 1000) return numberText(value, 4);
  // Adding zero turns −0 into 0.
  return numberText(value + 0, 3);
}

export function countText(count: number): string {
  return count.toLocaleString('en');
}
