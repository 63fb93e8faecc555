import { withMinusSign } from '../../plot/numerals.js';

/** A share from 0 to 1, as a percentage with one decimal. A few mistakes in a long table never read as none. */
export function finePercent(share: number): string {
  const digits = (100 * share).toFixed(1);
  return share > 0 && digits === '0.0' ? '<0.1%' : `${digits}%`;
}

/** A value in a column's units, to three digits or to the nearest whole number, whichever is finer. */
export function amount(value: number): string {
  const digits = Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return withMinusSign(value.toLocaleString('en', digits));
}
