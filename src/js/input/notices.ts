import type { ModelBase, NoticeDetails } from '../types.js';

export interface Notice {
  code: string;
  text: string;
  columns: string[];
}

type Notices = Pick<ModelBase, 'notices' | 'noticeCodes' | 'noticeDetails'>;

/** Format version 1 kept no codes. Its wording is fixed, and training withdraws only this one notice. */
function codesOf({ notices, noticeCodes }: Notices): string[] {
  return (
    noticeCodes ??
    notices.map((text) =>
      text.startsWith('The noise variance is at its floor') ? 'noise-at-floor' : 'other',
    )
  );
}

function detailsOf(columns: string[]): NoticeDetails {
  return { columns, rows: [], rowCount: 0 };
}

/** To spread into a model: the new notices, then its own. */
export function noticesBefore(model: Notices, first: Notice[]): Notices {
  return {
    notices: [...first.map(({ text }) => text), ...model.notices],
    noticeCodes: [...first.map(({ code }) => code), ...codesOf(model)],
    noticeDetails: [
      ...first.map(({ columns }) => detailsOf(columns)),
      ...(model.noticeDetails ?? model.notices.map(() => detailsOf([]))),
    ],
  };
}
