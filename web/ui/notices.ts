import type { Model } from 'initlab';
import { quoted } from './format.js';
import { listed, numbered } from './lists.js';

/** The package words these notices for programmers, in the terms of linear algebra. */
const PLAIN_WORDS: Record<string, string> = {
  'low-rank': 'The rows vary in fewer ways than a map has directions, so the map is thin, or only a line.',
};

/**
 * Gives a model's notices in a reader's words. The package counts rows from 0, so a notice that names rows is worded
 * from its details. The reader calls a row by `noun`, and by the number that `numberOf` gives for its index.
 */
export function wordNotices(
  { notices, noticeCodes, noticeDetails }: Model,
  noun: string,
  numberOf: (row: number) => number,
): string[] {
  return notices.map((notice, index) => {
    const code = noticeCodes?.[index] ?? '';
    const details = noticeDetails?.[index];
    if (!details?.rowCount || code !== 'wild-values') return PLAIN_WORDS[code] ?? notice;
    const rows = numbered(noun, details.rows.map(numberOf), details.rowCount);
    const columns = listed(details.columns.map(quoted));
    return `Values far from all the rest, in ${rows} of ${columns}, count for less than their size, so that they do not drown the others.`;
  });
}
