// Case matters for NA, because Na is an element.
const MISSING = /^(NA|na|<NA>|\\N|[?.]|#[A-Z/0]+[!?])?$/;
const MISSING_IN_ANY_CASE = /^(#?n\/a|n\.a\.|nan|null)$/i;

/** Drops the differences that a person cannot see: odd spaces, control codes, and forms of one letter. */
export function cleanCell(text: string): string {
  if (!/[^!-~]/.test(text)) return text;
  return text
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\u200b\u200e\u200f]/gu, '')
    .trim()
    .normalize();
}

export function isMissing(text: string): boolean {
  return MISSING.test(text) || MISSING_IN_ANY_CASE.test(text);
}

/** Among numbers a dash or "none" is a gap too, though either could be a class. */
export function isGap(text: string): boolean {
  return isMissing(text) || /^([-–—]+|none|missing)$/i.test(text);
}

/** How many cells there are, up to the last that is not empty. */
export function extentOf(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** The longest of the commonest, so that a tie goes to the table and not to its title. */
export function commonest(lengths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
