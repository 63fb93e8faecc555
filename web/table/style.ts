// Writes a value that was worked out as its column's own cells are written: 50% among 48%, and 1.234,50 € among prices.

import { greatest, group } from 'd3-array';
import type { Label } from 'initlab';
import { booleanIn } from './booleans.js';
import { clockDateText } from './dates.js';
import type { CellFormat } from './format.js';
import { isFlag, roundEstimate, splitSuffix } from './numbers.js';
import { timeUnitOf } from './parse.js';
import { DAY, MINUTE, SECOND, timeText } from './times.js';

export interface CellStyle {
  /** What stands before and after a number's digits. */
  prefix?: string;
  suffix?: string;
  groupMark?: string;
  /** The least and the most digits after the decimal mark. Numbers that have exponents have neither. */
  decimals?: [least: number, most: number];
  /** A date's day, month and year, as in dd.mm.yyyy. Without it, dates follow ISO 8601. */
  datePattern?: string;
  /** The milliseconds that dates or times are rounded to. */
  step?: number;
  /** The column's own words for false and true. */
  booleanWords?: [string, string];
}

/** Captures the currency sign or nothing, the digits with their marks, and what follows. */
const AMOUNT = /^[-−(+ ]*(\p{Sc} ?)?[-−(]?(\d(?:[\d.,'’ ]*\d)?)\)?-?( ?[\p{Sc}%\p{L}°].*)?$/u;
const EXPONENT = /\de[-+]?\d+$/i;
const MOST_DECIMALS = 20;

function commonest(texts: readonly string[]): string | undefined {
  return greatest(group(texts, String).values(), ({ length }) => length)?.[0];
}

function numberStyle(texts: readonly string[], { convention, hasFlags }: CellFormat): CellStyle {
  const unflagged = texts.map((text) =>
    hasFlags && isFlag(splitSuffix(text)[1]) ? splitSuffix(text)[0] : text,
  );
  const amounts = unflagged.map((text) => AMOUNT.exec(text)).filter((match) => match !== null);
  if (amounts.length === 0 || texts.some((text) => EXPONENT.test(text))) return {};
  const parts = amounts.map(([, , digits]) => digits.split(convention === 'comma' ? ',' : '.'));
  const decimals = parts.map(([, fraction = '']) => Math.min(fraction.length, MOST_DECIMALS));
  return {
    prefix: commonest(amounts.map(([, prefix = '']) => prefix)),
    suffix: commonest(amounts.map(([, , , suffix = '']) => suffix)),
    groupMark: parts.map(([whole]) => /\D/.exec(whole)?.[0]).find(Boolean),
    decimals: [Math.min(...decimals), Math.max(...decimals)],
  };
}

function datePatternOf(example: string, { convention }: CellFormat): string | undefined {
  if (/^\d{8}$/.test(example)) return 'yyyymmdd';
  const mark = /^\d\d?([./-])\d\d?\1\d{4}\b/.exec(example)?.[1];
  if (!mark) return undefined;
  return (mark === '.' || convention === 'day' ? ['dd', 'mm', 'yyyy'] : ['mm', 'dd', 'yyyy']).join(mark);
}

/** `texts` and `values` are those of some of the column's known cells. */
export function styleOf(texts: readonly string[], values: readonly number[], format: CellFormat): CellStyle {
  const { type } = format;
  if (type === 'number') return numberStyle(texts, format);
  if (type === 'boolean') {
    const wordFor = (value: boolean): string => texts.find((text) => booleanIn(text) === value) ?? `${value}`;
    return { booleanWords: [wordFor(false), wordFor(true)] };
  }
  if (type !== 'date' && type !== 'time') return {};
  const times = values.map((value) => Math.round(type === 'time' ? value * timeUnitOf(format) : value));
  const steps = type === 'date' ? [DAY, MINUTE, SECOND] : [MINUTE, SECOND];
  const step = steps.find((each) => times.every((time) => time % each === 0));
  return { step, datePattern: datePatternOf(texts[0] ?? '', format) };
}

function numberText(
  value: number,
  { prefix = '', suffix = '', groupMark, decimals }: CellStyle,
  format: CellFormat,
): string {
  const scaled = suffix.endsWith('%') && !format.isInPercent ? 100 * value : value;
  const decimalMark = format.convention === 'comma' ? ',' : '.';
  const hasFixedDecimals = decimals !== undefined && decimals[0] === decimals[1];
  const rounded = hasFixedDecimals ? scaled : roundEstimate(scaled);
  if (!decimals) return `${rounded}`.replace('.', decimalMark);
  const [minimumFractionDigits, maximumFractionDigits] = decimals;
  const digits = Math.abs(rounded)
    .toLocaleString('en', {
      minimumFractionDigits,
      maximumFractionDigits,
      useGrouping: groupMark !== undefined,
    })
    .replace(/[.,]/g, (mark) => (mark === '.' ? decimalMark : (groupMark ?? '')));
  const sign = value < 0 && /[1-9]/.test(digits) ? '-' : '';
  return sign + prefix + digits + suffix;
}

function dateText(time: number, pattern?: string): string {
  const iso = clockDateText(time);
  if (!pattern) return iso;
  const [year, month, day, clock] = iso.split(/[-T]/);
  const date = pattern.replace('yyyy', year).replace('mm', month).replace('dd', day);
  return clock ? `${date} ${clock}` : date;
}

/** The cell as its column would write it. */
export function styledText({ format, style }: { format: CellFormat; style: CellStyle }, cell: Label): string {
  if (typeof cell === 'boolean') return style.booleanWords?.[Number(cell)] ?? `${cell}`;
  if (typeof cell === 'string') return cell;
  const { step = 1 } = style;
  if (format.type === 'date') return dateText(step * Math.round(cell / step), style.datePattern);
  if (format.type === 'time') return timeText(step * Math.round((cell * timeUnitOf(format)) / step));
  return numberText(cell, style, format);
}
