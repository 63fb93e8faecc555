// A column's values as the page's tables show them.

import { withMinusSign } from '../../plot/numerals.js';
import { styledText } from '../../table/style.js';
import type { Cell } from '../../table/write.js';
import { GROUPED_FROM } from '../../ui/format.js';
import type { DescribedColumn } from '../table/types.js';
import { amount } from '../ui/numbers.js';

function isBareNumber({ format, style: { prefix, suffix } }: DescribedColumn): boolean {
  return format.type === 'number' && format.convention !== 'comma' && !prefix && !suffix;
}

/** Gives a cell in its column's style, as in 48% or 73 kg. */
export function valueText(column: DescribedColumn, cell: Cell): string {
  if (cell === null) return '';
  const isLong = typeof cell === 'number' && Math.abs(cell) >= GROUPED_FROM && isBareNumber(column);
  const text = styledText(
    isLong ? { ...column, style: { ...column.style, groupMark: column.style.groupMark ?? ',' } } : column,
    cell,
  );
  return typeof cell === 'number' && cell < 0 && !column.isDate ? withMinusSign(text) : text;
}

/** Gives a value that was worked out, such as a mean, which may need more decimals than its column has, or fewer. */
export function estimateText(column: DescribedColumn, cell: Cell): string {
  if (typeof cell !== 'number' || !isBareNumber(column)) return valueText(column, cell);
  return Math.abs(cell) < GROUPED_FROM ? amount(cell).replace(',', '') : amount(cell);
}
