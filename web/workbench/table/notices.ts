import type { Model } from 'initlab';
import { quoted } from '../../ui/format.js';
import { listed } from '../../ui/lists.js';
import { wordNotices } from '../../ui/notices.js';

/**
 * A model's notices in the page's terms: a row goes by its line, and advice names the page's controls and not the package's
 * options. `lines` has the line of each row that the model was fitted to.
 */
export function noticesByLine(model: Model, lines: readonly number[]): string[] {
  return wordNotices(model, 'line', (row) => lines[row]).map((notice, index) => {
    if (model.noticeCodes?.[index] !== 'possible-code') return notice;
    const columns = listed(model.noticeDetails?.[index].columns.map(quoted) ?? []);
    return `In ${columns}, a value far above the rest repeats. If it means “missing”, add it to the gap words.`;
  });
}
