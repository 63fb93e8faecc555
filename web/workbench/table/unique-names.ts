/** Gives every column a name of its own: a second "mass" becomes "mass (2)". */
export function uniqueNames(wanted: readonly string[]): string[] {
  const taken = new Set(wanted);
  const copies = new Map<string, number>();
  return wanted.map((name) => {
    let copy = (copies.get(name) ?? 0) + 1;
    // The file may have a "mass (2)" of its own.
    while (copy > 1 && taken.has(`${name} (${copy})`)) copy += 1;
    copies.set(name, copy);
    return copy === 1 ? name : `${name} (${copy})`;
  });
}
