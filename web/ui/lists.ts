// Lists of names and of numbers, in words.

import { sum } from 'd3-array';

const MOST_LISTED = 12;

function joined(shown: readonly string[], rest: number): string {
  const items = rest > 0 ? [...shown, `${rest.toLocaleString('en')} more`] : shown;
  return new Intl.ListFormat('en-GB').format(items);
}

/** Gives "a, b and c". The items past `most` are only counted. */
export function listed(items: readonly string[], most = MOST_LISTED): string {
  return joined(items.slice(0, most), items.length - most);
}

/** Gives "line 4", or "lines 1–3 and 9". The numbers are in ascending order, and are the first of `total`. */
export function numbered(noun: string, numbers: readonly number[], total = numbers.length): string {
  const ranges: { first: number; last: number }[] = [];
  for (const number of numbers) {
    const previous = ranges.at(-1);
    if (previous?.last === number - 1) previous.last = number;
    else ranges.push({ first: number, last: number });
  }
  const shown = ranges.slice(0, MOST_LISTED);
  const names = shown.map(({ first, last }) => (first === last ? `${first}` : `${first}–${last}`));
  const rest = total - sum(shown, ({ first, last }) => last - first + 1);
  return `${noun}${total === 1 ? '' : 's'} ${joined(names, rest)}`;
}
