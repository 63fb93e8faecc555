import { sum } from 'd3-array';

const MOST_LISTED = 12;

/**
 * Gives "a, b and c". Past a dozen, the rest are counted. `sizes` says how many things each item stands for,
 * and `total` how many there are in all.
 */
export function listed(items: readonly string[], sizes = items.map(() => 1), total = sum(sizes)): string {
  const shown = items.slice(0, MOST_LISTED);
  const rest = total - sum(sizes.slice(0, MOST_LISTED));
  if (rest > 0) shown.push(`${rest.toLocaleString('en')} more`);
  return new Intl.ListFormat('en-GB').format(shown);
}

/** Gives "line 4", or "lines 1–3 and 9", for the first of `total` lines, in ascending order. */
export function linesNamed(lines: readonly number[], total = lines.length): string {
  const ranges: { first: number; last: number }[] = [];
  for (const line of lines) {
    const previous = ranges.at(-1);
    if (previous?.last === line - 1) previous.last = line;
    else ranges.push({ first: line, last: line });
  }
  const names = ranges.map(({ first, last }) => (first === last ? `${first}` : `${first}–${last}`));
  const sizes = ranges.map(({ first, last }) => last - first + 1);
  return `${total === 1 ? 'line' : 'lines'} ${listed(names, sizes, total)}`;
}

/** Gives every column a name of its own: a second "mass" becomes "mass (2)". */
export function uniqueNames(wanted: readonly string[]): string[] {
  const taken = new Set(wanted);
  const copies = new Map<string, number>();
  return wanted.map((name) => {
    let copy = (copies.get(name) ?? 0) + 1;
    while (copy > 1 && taken.has(`${name} (${copy})`)) copy += 1;
    copies.set(name, copy);
    return copy === 1 ? name : `${name} (${copy})`;
  });
}
