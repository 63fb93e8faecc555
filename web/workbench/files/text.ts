import { chardet } from 'jschardet';
import { normalizeLines, splitRows } from '../../table/split.js';
import { counted } from '../../ui/format.js';
import { MAX_ROWS, MAX_TABLE_BYTES } from '../table/limits.js';
import type { Grid, ReadOptions } from '../table/types.js';
import { jsonGrid } from './json.js';

/** Maps the detector's names to the browser's. A table has too few words to tell more one-byte encodings apart. */
const DECODER_NAMES: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  gb18030: 'gb18030',
};
/** This leaves room for blank lines and for cells of several lines. */
const MAX_LINES = 3 * MAX_ROWS;
const JSON_OPENING = /^\s*((```|\/\/).*\s*)?(\[\s*[{[]|\{\s*")/;
/** Orange follows the names with a line of types and a line of roles. */
const ORANGE_ROLES = /^.*\n.*\n(?=.*\t)(?=.*\w)(\t|class|meta|ignore)+\n/;
const ORANGE_BOUNDS = { headerLine: 1, firstLine: 4 };
const ARFF_DATA_LINE = /^[ \t]*@data\s*$/im;
const ARFF_ATTRIBUTE = /^[ \t]*@attribute\s+('.*?'|".*?"|[^\s{]+)/gim;
const ARFF_DECLARATION_OR_COMMENT = /^[ \t]*[@%].*/gm;
const SINGLE_QUOTED_CELL = /(?<=^|,) *'(.*?)' *(?=,|$)/gm;

function detectEncoding(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(DECODER_NAMES),
    maxBytes: MAX_TABLE_BYTES,
    compatNames: false,
  });
  if (encoding) return DECODER_NAMES[encoding];
  throw new Error('It is not text. Save the table as CSV or .xlsx, or choose its encoding.');
}

/** Weka's ARFF is CSV with single quotes, below a declaration of each column. The @data line becomes its header. */
function arffAsCsv(text: string): string {
  const names = Array.from(text.matchAll(ARFF_ATTRIBUTE), ([, name]) => name);
  return text
    .replace(/^[ \t]*@data.*/im, () => names.join(','))
    .replace(ARFF_DECLARATION_OR_COMMENT, '')
    .replace(SINGLE_QUOTED_CELL, '"$1"');
}

export function textGrid(bytes: Uint8Array, options: ReadOptions): Grid {
  const encoding = options.encoding ?? detectEncoding(bytes);
  const text = normalizeLines(new TextDecoder(encoding).decode(bytes));
  const lines = text.trimEnd().split('\n', MAX_LINES);
  try {
    if (JSON_OPENING.test(text)) return jsonGrid(text, { encoding });
  } catch (failure) {
    return { rows: [], lines, options: { encoding }, failure };
  }
  if (lines.length === MAX_LINES)
    throw new Error(`It is too long: the limit is ${counted(MAX_ROWS, 'row')}.`);
  const csv = ARFF_DATA_LINE.test(text) ? arffAsCsv(text) : text;
  const { rows, separator } = splitRows(csv, options.separator);
  const bounds = ORANGE_ROLES.test(text) ? ORANGE_BOUNDS : {};
  return { rows, lines, options: { ...bounds, encoding, separator } };
}
