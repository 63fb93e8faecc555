// Which encodings a file's bytes may be in, as the detector judges them.

import { chardet } from 'jschardet';
import { MAX_TABLE_BYTES } from '../table/limits.js';
import type { EncodingChoice } from '../table/types.js';

/** Maps the detector's names to the browser's. */
const DECODER_NAMES: Record<string, string> = {
  cp1252: 'windows-1252',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  gb18030: 'gb18030',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  big5hkscs: 'big5',
  euc_jis_2004: 'euc-jp',
  cp1254: 'windows-1254',
  cp1253: 'windows-1253',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  cp874: 'windows-874',
  'iso8859-2': 'iso-8859-2',
  'koi8-r': 'koi8-r',
  'mac-roman': 'macintosh',
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};
/** Most tables that are not Unicode are in this, so it comes first whenever it is likely. */
const COMMONEST_ENCODING = 'windows-1252';
/** A table has few words, so an encoding with this share of the best one's confidence may well be the right one. */
const LEAST_SHARE_OF_BEST_CONFIDENCE = 0.5;
const FIRST_BYTE_PAST_ASCII = 0x80;
/** These are two line feeds, which keep UTF-16's pairs of bytes together. */
const BLANK_LINES = [0x0a, 0x0a];
/** Words are compared from a little before the first byte past ASCII. */
const BYTES_COMPARED = { before: 20, after: 100_000 };
const WORD_PAST_ASCII = /[A-Za-z]{0,20}\P{ASCII}(\P{ASCII}|[A-Za-z]){0,20}/gu;
const WORDS_SHOWN = 3;

/** The detector takes a header that begins BM or ID3 for a picture or a song, unless blank lines come first. */
function withoutSignature(bytes: Uint8Array): Uint8Array {
  if (bytes[0] >= FIRST_BYTE_PAST_ASCII) return bytes;
  const padded = new Uint8Array(BLANK_LINES.length + bytes.length);
  padded.set(BLANK_LINES);
  padded.set(bytes, BLANK_LINES.length);
  return padded;
}

/** The browser's names for the likely encodings. Bytes that are not text have none. */
export function likelyEncodings(bytes: Uint8Array): string[] {
  const results = chardet.detectAll(withoutSignature(bytes), {
    includeEncodings: Object.keys(DECODER_NAMES),
    maxBytes: MAX_TABLE_BYTES,
    compatNames: false,
    ignoreThreshold: true,
  });
  const leastConfidence = LEAST_SHARE_OF_BEST_CONFIDENCE * results[0].confidence;
  const likely = results.flatMap(({ encoding, confidence }) =>
    encoding && confidence >= leastConfidence ? [DECODER_NAMES[encoding]] : [],
  );
  return likely.includes(COMMONEST_ENCODING) ? [...new Set([COMMONEST_ENCODING, ...likely])] : likely;
}

/** A few words under each of the encodings that read the file differently. There are none if all agree. */
export function encodingChoices(bytes: Uint8Array, encodings: readonly string[]): EncodingChoice[] {
  if (encodings.length < 2) return [];
  const first = bytes.findIndex((byte) => byte >= FIRST_BYTE_PAST_ASCII);
  const sample = bytes.subarray(Math.max(0, first - BYTES_COMPARED.before), first + BYTES_COMPARED.after);
  const wordSets = encodings.map(
    (name) => new Set(new TextDecoder(name).decode(sample).match(WORD_PAST_ASCII)),
  );
  const disputed = wordSets.map((words) =>
    [...words].filter((word) => !wordSets.every((set) => set.has(word))),
  );
  const spellings = disputed.map((words) => words.join());
  const choices = encodings
    .map((encoding, index) => ({ encoding, words: disputed[index].slice(0, WORDS_SHOWN) }))
    .filter((_, index) => spellings.indexOf(spellings[index]) === index);
  return choices.length > 1 ? choices : [];
}
