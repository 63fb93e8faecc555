import { isNumber } from './numbers.js';

/** Gives every column a name of its own. */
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

/** What R and pandas write in a first column that has no name: distinct words or whole numbers. */
export function areRowNames(texts: readonly string[]): boolean {
  return texts.every((text) => /^\d+$/.test(text) || !isNumber(text)) && new Set(texts).size === texts.length;
}
