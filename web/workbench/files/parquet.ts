// From a Parquet file to rows of cells.

import { sum } from 'd3-array';
import { parquetMetadata, parquetReadObjects, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { checkBytes, checkShape, MAX_UNPACKED_BYTES } from '../table/limits.js';
import type { Grid } from '../table/types.js';
import { recordsGrid } from './records.js';

/** A 32-bit float is told from its neighbours by six to nine digits. */
const FLOAT_DIGITS = [6, 7, 8, 9];

/** A 32-bit 0.1 arrives as 0.10000000149011612. */
function shortestFloat(value: unknown): unknown {
  if (typeof value !== 'number') return value;
  const candidates = FLOAT_DIGITS.map((digits) => Number(value.toPrecision(digits)));
  return candidates.find((candidate) => Math.fround(candidate) === value) ?? value;
}

export async function parquetGrid(bytes: Uint8Array): Promise<Grid> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const fields = parquetSchema(metadata).children.map(({ element }) => element);
  checkShape(Number(metadata.num_rows), fields.length);
  const unpackedBytes = sum(metadata.row_groups, (group) => Number(group.total_byte_size));
  checkBytes(unpackedBytes, MAX_UNPACKED_BYTES, 'unpacks to at least');

  const records = await parquetReadObjects({ file, metadata, compressors });
  for (const { name } of fields.filter(({ type }) => type === 'FLOAT')) {
    for (const record of records) record[name] = shortestFloat(record[name]);
  }
  return recordsGrid(records);
}
