// The text of one cell.

/** Most cells are printable ASCII with single spaces between their words, and need no cleaning. */
const MAY_NEED_CLEANING = /[^ -~]|^ | $| {2}/;
const FULL_WIDTH_ASCII = /[\uff01-\uff5e]/g;
const INVISIBLE = /[\p{Cc}\u200b\u200e\u200f]/gu;

/** Drops the differences that a person cannot see: odd spaces, control codes, and forms of one letter. */
export function cleanCell(text: string): string {
  if (!MAY_NEED_CLEANING.test(text)) return text;
  return text
    .replace(FULL_WIDTH_ASCII, (character) => character.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .replace(INVISIBLE, '')
    .trim()
    .normalize();
}
