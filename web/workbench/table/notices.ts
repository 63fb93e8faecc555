import type { Model } from 'initlab';
import { quoted } from '../../ui/format.js';
import { linesNamed, listed } from './words.js';

/**
 * The package counts rows from 0, and the user knows them by their lines, so the notices that name
 * rows, or one of the package's options, are worded here. `lines` has the line of each row that the model was fitted to.
 */
export function noticesByLine(
  { notices, noticeCodes, noticeDetails }: Model,
  lines: readonly number[],
): string[] {
  return notices.map((notice, index) => {
    const details = noticeDetails?.[index];
    const code = noticeCodes?.[index];
    const columns = listed(details?.columns.map(quoted) ?? []);
    if (code === 'possible-code')
      return `In ${columns}, a value far above the rest repeats. If it means “missing”, add it to the gap words.`;
    if (!details || code !== 'wild-values') return notice;
    const where = linesNamed(
      details.rows.map((row) => lines[row]),
      details.rowCount,
    );
    return `Values far from all the rest, in ${where} of ${columns}, were drawn in by a logarithm.`;
  });
}
