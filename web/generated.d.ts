// The files that scripts/datasets.mjs writes.

declare module '#data/digits.json' {
  const picturesByDigit: string[][];
  export default picturesByDigit;
}

declare module '#data/*' {
  const table: { columns: string[]; rows: number[][]; labels: string[] };
  export default table;
}
