// From text to rows of cells.

import { greatest, sum } from 'd3-array';
import Papa from 'papaparse';
import { cleanCell, standsForNoNumber, usualLength } from './cells.js';
import { holdsNumbers, isNumber } from './numbers.js';
import type { Row, Separator } from './types.js';

/** The rarer a character is inside cells, the earlier it stands, and the earlier wins a tie. */
const SEPARATORS: readonly Separator[] = ['\t', ';', '|', ',', ' '];
// A few rows of the widest table.
const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 1_000_000;
const EXCEL_HINT = /^"?sep=([\t;|,])"?[\t;, ]*(?=\n)/i;
const RULE = /^([:+]?[-=]{3}[-=+:]*)?$/;

/** A quotation mark opens a quoted cell only if another closes it at the end of a cell. Any other is text. */
function parse(text: string, delimiter: Separator): string[][] {
  const isSpaced = delimiter === ' ';
  const inside = isSpaced ? '[^"\\n]*' : '[^"]*';
  const end = `${delimiter}\\n`;
  const opening = `(^|[${end}]) *(?:("${inside}(?:""${inside})*") *?(?![^${end}])|("[^${end}]*))`;
  const tidy = (isSpaced ? text.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '') : text).replace(
    new RegExp(opening, 'g'),
    (_, before, whole, stray) => before + (whole ?? `"${stray.replaceAll('"', '""')}"`),
  );
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n' }).data;
}

/** Counts the rows of the usual length, and the characters in them that turn into numbers. */
function merit(sample: string, separator: Separator): number {
  const rows = parse(sample, separator).filter((cells) => cells.join('').trim());
  const usual = usualLength(rows.map((cells) => cells.length));
  const regular = rows.filter((cells) => usual > 1 && cells.length === usual);
  const score = regular.length + regular.flat().map(cleanCell).filter(holdsNumbers).join('').length;
  // Spaces turn up inside all kinds of cells, so they must win by a wide margin.
  const weighted = separator === ' ' ? score / 2 : score;
  // A separator that splits every line alike beats any that does not.
  return regular.length === rows.length ? weighted + 2 * SAMPLE_CHARACTERS : weighted;
}

/** Under a single name, 1,5 is one number. A blank line after it would make the name a title. */
function isOneColumn(sample: string): boolean {
  const [name, ...cells] = sample.trim().replaceAll('\t', ';').split('\n').map(cleanCell);
  const areNumbers = isNumber(cells[0]) && cells.every((text) => standsForNoNumber(text) || isNumber(text));
  return areNumbers && !/[,;|]/.test(name) && !isNumber(name);
}

function findSeparator(text: string): Separator {
  const uncommented = text.slice(0, SAMPLE_CHARACTERS).replace(/^#.*\n/gm, '');
  const sample = uncommented.split('\n', SAMPLE_LINES).join('\n');
  return isOneColumn(sample) ? ';' : (greatest(SEPARATORS, (each) => merit(sample, each)) ?? ',');
}

export function splitRows(source: string, given?: Separator): { rows: Row[]; separator: Separator } {
  const text = source.replace(EXCEL_HINT, '');
  const separator = given ?? (EXCEL_HINT.exec(source)?.[1] as Separator | undefined) ?? findSeparator(text);
  const parsed = parse(text, separator);
  const usual = usualLength(parsed.map((cells) => cells.length));
  let next = 1;
  const rows = parsed.map((raw) => {
    const line = next;
    next += 1 + sum(raw, (cell) => (cell.includes('\n') ? cell.split('\n').length - 1 : 0));
    // Extra tabs line up columns by eye.
    const isPadded = separator === '\t' && raw.length > usual && raw.filter(Boolean).length === usual;
    const cells = (isPadded ? raw.filter(Boolean) : raw).map(cleanCell);
    return { line, cells: cells.every((cell) => RULE.test(cell)) ? [] : cells };
  });
  return { rows, separator };
}
