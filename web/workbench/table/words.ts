const MOST_LISTED = 12;

/** "a, b and c". Past a dozen, the rest are counted; `sizes` says how many things each item stands for. */
export function listed(items: readonly string[], sizes = items.map(() => 1)): string {
  const rest = sizes.slice(MOST_LISTED).reduce((sum, size) => sum + size, 0);
  const shown = [...items.slice(0, MOST_LISTED), ...(rest > 0 ? [`${rest.toLocaleString('en')} more`] : [])];
  return new Intl.ListFormat('en-GB').format(shown);
}

/** "line 4", or "lines 1–3 and 9". */
export function linesNamed(lines: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.[1] === line - 1) last[1] = line;
    else runs.push([line, line]);
  }
  const names = runs.map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`));
  const sizes = runs.map(([from, to]) => to - from + 1);
  return `${lines.length === 1 ? 'line' : 'lines'} ${listed(names, sizes)}`;
}
