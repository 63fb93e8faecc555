// The words of a contrast.

import { writeDate } from '../../table/dates.js';
import type { Label } from '../../types.js';
import type { CoreContrast } from './native.js';
import type { WordedTable } from './worded-table.js';

/** A double has no more digits than this, so a number prints exactly. */
const ALL_DIGITS = 17;
/** Outside these sizes, a number is printed with an exponent. */
const PLAIN_SIZES = { from: 1e-6, to: 1e15 };

function numberText(value: number, useGrouping: boolean): string {
  const size = Math.abs(value);
  const isPlain = size === 0 || (size >= PLAIN_SIZES.from && size < PLAIN_SIZES.to);
  const text = isPlain
    ? value.toLocaleString('en', { maximumSignificantDigits: ALL_DIGITS, useGrouping })
    : value.toExponential();
  return text.replaceAll('-', '−');
}

/** Writes some numbers of one column in one style. */
function valueTexts(
  { codes }: WordedTable,
  { column, mayBeYears }: CoreContrast,
  values: number[],
): string[] {
  if (codes.dates.includes(column)) return values.map(writeDate);
  return values.map((value) => numberText(value, !mayBeYears));
}

function levelText(table: WordedTable, found: CoreContrast): Label {
  const { column, level } = found;
  return table.codes.levels?.[column]?.[level] ?? valueTexts(table, found, [level])[0];
}

/** As in "low Weight" or "Origin: not USA". */
export function explanationText(table: WordedTable, found: CoreContrast): string {
  const name = table.names[found.column];
  const isLacking = found.share < found.restShare;
  if (found.kind === 'level') return `${name}: ${isLacking ? 'not ' : ''}${levelText(table, found)}`;
  if (found.kind === 'gap') return `${name}: ${isLacking ? 'known' : 'missing'}`;
  return `${found.kind} ${name}`;
}

/** As in "Origin: Japan", "Weight ≤ 2,400" or "Weight 2,400 to 3,000". It always begins with the column's name. */
export function conditionText(table: WordedTable, found: CoreContrast): string {
  const { column, kind, from, to } = found;
  const name = table.names[column];
  if (kind === 'level') return `${name}: ${levelText(table, found)}`;
  const bounds = [from, to].filter((bound) => bound !== undefined);
  const text = valueTexts(table, found, bounds).join(' to ');
  if (kind === 'middling') return `${name} ${text}`;
  return `${name} ${kind === 'high' ? '≥' : '≤'} ${text}`;
}
