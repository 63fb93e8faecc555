export const MEGABYTE = 1_000_000;

// While a table is read it is held as text, as cells and as numbers: many times its size.
export const MAX_TABLE_BYTES = 50 * MEGABYTE;
export const MAX_ROWS = 500_000;
export const MAX_COLUMNS = 20_000;
const MAX_CELLS = 10_000_000;
export const MAX_CLASSES = 100;
// A 20 × 20 map of the widest table saves as about 170 MB.
export const MAX_MODEL_BYTES = 250 * MEGABYTE;

export function checkBytes({ size }: Blob, limit: number): void {
  if (size <= limit) return;
  const megabytes = Math.ceil((10 * size) / MEGABYTE) / 10;
  throw new Error(`It is ${megabytes.toLocaleString('en')} MB, and the limit is ${limit / MEGABYTE} MB.`);
}

/** Splitting millions of short lines would run out of memory before the rows could be counted. */
export function checkLines(text: string): void {
  // Leaves room for blank lines and for cells of several lines.
  const most = 3 * MAX_ROWS;
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0 && lines <= most; at = text.indexOf('\n', at + 1)) lines += 1;
  if (lines <= most) return;
  throw new Error(
    `It has over ${most.toLocaleString('en')} lines, and the limit is ${MAX_ROWS.toLocaleString('en')} rows.`,
  );
}

export function checkShape(rows: number, columns: number): void {
  const counts = [
    ['rows', rows, MAX_ROWS],
    ['columns', columns, MAX_COLUMNS],
    ['cells', rows * columns, MAX_CELLS],
  ] as const;
  for (const [noun, count, limit] of counts) {
    if (count <= limit) continue;
    throw new Error(
      `It has ${count.toLocaleString('en')} ${noun}, and the limit is ${limit.toLocaleString('en')}.`,
    );
  }
}
