import type { Label } from 'initlab';
import Papa from 'papaparse';
import { uniqueNames } from './names.js';
import { understood } from './overview.js';
import type { RowRequest, Table } from './types.js';
import { reasonsLeftOut } from './usable.js';

/** One value for each row that was used. With `classes`, the values are places in that list. */
export interface ResultColumn {
  name: string;
  values: ArrayLike<number>;
  classes?: readonly Label[];
}

/** Every row of the file: its line, the cells that were not features, and its results or why it has none. */
export function writeResults(table: Table, request: RowRequest, results: readonly ResultColumn[]): Blob {
  const features = new Set(request.features);
  const others = table.columns.filter((_, place) => !features.has(place));
  const reasons = reasonsLeftOut(table, request);
  const header = uniqueNames([
    'line',
    ...[...others, ...results].map(({ name }) => name),
    'left out because',
  ]);
  let used = -1;
  const rows = table.rows.map(({ line }, row) => {
    const reason = reasons[row];
    if (!reason) used += 1;
    const found = results.map(({ values, classes }) =>
      reason ? '' : classes ? classes[values[used]] : values[used],
    );
    return [line, ...others.map((column) => understood(column, row)), ...found, reason ?? ''];
  });
  // Only strings are escaped, so negative numbers stay numbers. Excel needs the mark to read UTF-8.
  const csv = Papa.unparse([header, ...rows], { escapeFormulae: /^[=+\-@\t\r]/ });
  return new Blob(['\ufeff', csv, '\r\n'], { type: 'text/csv' });
}
