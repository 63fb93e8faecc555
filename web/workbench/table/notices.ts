import type { Model } from 'initlab';
import { quoted } from '../../ui/format.js';
import { linesNamed, listed } from './words.js';

/**
 * The package counts rows from 0, and the user knows them by their lines, so the one notice that names
 * rows is worded here. `lines` has the line of each row that the model was fitted to.
 */
export function noticesByLine(
  { notices, noticeCodes, noticeDetails }: Model,
  lines: readonly number[],
): string[] {
  return notices.map((notice, index) => {
    const details = noticeDetails?.[index];
    if (!details || noticeCodes?.[index] !== 'wild-values') return notice;
    const where = linesNamed(
      details.rows.map((row) => lines[row]),
      details.rowCount,
    );
    const columns = listed(details.columns.map(quoted));
    return `Values far from all the rest, in ${where} of ${columns}, were drawn in by a logarithm.`;
  });
}
