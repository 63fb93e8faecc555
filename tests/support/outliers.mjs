// Tables with known outliers, and the score of a ranking of them.

/** Keeps the first rows of the other classes, and enough of one class to make up `share` of the result. */
export function thinned({ x, labels }, label, share, mostOrdinary) {
  const ordinary = x.filter((_, row) => labels[row] !== label).slice(0, mostOrdinary);
  const count = Math.ceil((ordinary.length * share) / (1 - share));
  const rows = [...ordinary, ...x.filter((_, row) => labels[row] === label).slice(0, count)];
  return { x: rows, isOdd: rows.map((_, row) => row >= ordinary.length) };
}

/** The chance that an odd row scores above an ordinary one. A tie counts half. */
export function areaUnderRoc(scores, isOdd) {
  const [odd, ordinary] = [true, false].map((side) => scores.filter((_, row) => isOdd[row] === side));
  let wins = 0;
  for (const high of odd) for (const low of ordinary) wins += (Math.sign(high - low) + 1) / 2;
  return wins / (odd.length * ordinary.length);
}
