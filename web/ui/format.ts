import { powerOfTen } from '../plot/chart.js';
import { withMinusSign } from '../plot/numerals.js';

/** A sum's rounding error is smaller than this many decimals show. */
const MOST_DECIMALS = 12;
/** A quotation in a message is cut after this many characters. */
const LONGEST_QUOTATION = 40;

/** Two decimals for everyday sizes, none for large ones, two figures for small ones, and a power of ten for the rest. */
export function decimal(value: number): string {
  const size = Math.abs(value);
  if (size < 10 ** -MOST_DECIMALS) return '0.00';
  if (size >= 1e-4 && size < 0.005) return withMinusSign(value.toPrecision(2));
  if (size >= 0.005 && size < 100) return withMinusSign(value.toFixed(2));
  if (size >= 100 && size < 1e6) return withMinusSign(value.toFixed(0));
  if (!Number.isFinite(value)) return withMinusSign(value);
  const [digits, exponent] = value.toExponential(1).split('e');
  return `${withMinusSign(digits)}×${powerOfTen(Number(exponent))}`;
}

/** Every decimal that a typed number or a short sum has, and at least two, so that a sum shown in full adds up. */
export function exact(value: number): string {
  // Adding 0 turns −0 into 0.
  const rounded = Number(value.toFixed(MOST_DECIMALS)) + 0;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: MOST_DECIMALS, useGrouping: false };
  return withMinusSign(rounded.toLocaleString('en', digits));
}

export function tuple(values: ArrayLike<number>): string {
  return `(${Array.from(values, decimal).join(', ')})`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith('.') ? '' : '.');
}

export function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text}”`;
}

/** Smaller numbers get no thousands separator, as they may be years. */
export const GROUPED_FROM = 10_000;
