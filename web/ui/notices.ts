import type { Model } from 'initlab';
import { quoted } from './format.js';
import { listed, numbered } from './lists.js';

/**
 * The package counts rows from 0, so a notice that names rows is worded here from its details. The reader calls a
 * row by `noun`, and by the number that `numberOf` gives for its index.
 */
export function wordNotices(
  { notices, noticeCodes, noticeDetails }: Model,
  noun: string,
  numberOf: (row: number) => number,
): string[] {
  return notices.map((notice, index) => {
    const details = noticeDetails?.[index];
    if (!details?.rowCount || noticeCodes?.[index] !== 'wild-values') return notice;
    const rows = numbered(noun, details.rows.map(numberOf), details.rowCount);
    const columns = listed(details.columns.map(quoted));
    return `Values far from all the rest, in ${rows} of ${columns}, were drawn in by a logarithm.`;
  });
}
