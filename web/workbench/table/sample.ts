/** At most `count` of the items, evenly spaced, so that a sorted file is sampled from end to end. */
export function evenSample<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}
