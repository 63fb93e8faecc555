// Values from a workbook or from JSON become the text that a CSV file would hold, so that all are read alike.

import { cleanCell } from '../../table/cells.js';
import type { Row } from '../table/types.js';

const MIDNIGHT_OR_WHOLE_SECOND = /(T00:00:00)?\.000Z$/;

function textOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  // An invalid date has no JSON.
  if (value instanceof Date) return value.toJSON()?.replace(MIDNIGHT_OR_WHOLE_SECOND, '') ?? '';
  return cleanCell(typeof value === 'object' ? JSON.stringify(value) : `${value}`);
}

export function rowsOf(table: readonly (readonly unknown[])[]): Row[] {
  return table.map((values, index) => ({ line: index + 1, cells: values.map(textOf) }));
}
