// From text to rows of cells.

import Papa from 'papaparse';
import { cleanCell, commonest, isGap } from './cells.js';
import { checkLines } from './limits.js';
import { isNumber } from './numbers.js';
import type { Row, Separator } from './types.js';

/** The rarer a character is inside cells, the earlier it stands, and the earlier wins a tie. */
const SEPARATORS: readonly Separator[] = ['\t', ';', '|', ',', ' '];
const SAMPLE_ROWS = 100;
// A few rows of the widest table.
const SAMPLE_CHARACTERS = 1_000_000;
const EXCEL_HINT = /^"?sep=([\t;|,])"?[\t;, ]*(?=\n)/i;

function parse(text: string, separator: Separator, preview = 0): Papa.ParseResult<string[]> {
  // Papa Parse sees a quote only straight after a separator, and takes each space of a run for one.
  const tidy =
    separator === ' '
      ? text.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '')
      : text.replace(new RegExp(`(^|[${separator}]) +"(?!"[^${separator}\\n])`, 'gm'), '$1"');
  return Papa.parse<string[]>(tidy, { delimiter: separator, newline: '\n', preview });
}

/** How much of the text turns into numbers, or −1 if most rows stay in one piece. */
function merit(sample: string, separator: Separator): number {
  const rows = parse(sample, separator, SAMPLE_ROWS).data.filter((cells) => cells.join('').trim());
  const split = rows.filter((cells) => cells.length > 1);
  const usual = commonest(split.map((cells) => cells.length));
  const regular = split.filter((cells) => cells.length === usual);
  // A long preamble may outnumber a short table, so the table's end counts as well.
  const isTable = 2 * split.length >= rows.length || (regular.length > 2 && rows.at(-1)?.length === usual);
  if (!isTable || split.length === 0) return -1;
  return regular.flat().map(cleanCell).filter(isNumber).join('').length;
}

/** Under a single name, 1,5 is one number. A blank line after it would make the name a title. */
function isOneColumn(sample: string): boolean {
  const [name, ...lines] = sample.trim().split('\n');
  const cells = lines.map((line) => cleanCell(line.replaceAll('\t', ';')));
  return (
    !/[,\t;|]/.test(name) &&
    !isNumber(name) &&
    isNumber(cells[0] ?? '') &&
    cells.every((text) => isGap(text) || isNumber(text))
  );
}

function findSeparator(text: string): Separator {
  const sample = text.slice(0, SAMPLE_CHARACTERS).split('\n', SAMPLE_ROWS).join('\n');
  if (isOneColumn(sample)) return ';';
  // Spaces turn up inside all kinds of cells, so they must win by a wide margin.
  const merits = SEPARATORS.map((separator) => merit(sample, separator) * (separator === ' ' ? 0.5 : 1));
  const best = Math.max(...merits);
  return best > 0 ? SEPARATORS[merits.indexOf(best)] : ',';
}

function countLines(cells: readonly string[]): number {
  return cells.reduce(
    (lines, cell) => (cell.includes('\n') ? lines + cell.split('\n').length - 1 : lines),
    1,
  );
}

/** Empty, or a rule such as the one under a Markdown table's header. */
function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === '' || /^[:+]?[-=]{3}[-=+:]*$/.test(cell));
}

/** Blank rows are dropped, and leave a gap in the line numbers. */
export function splitRows(source: string, given?: Separator): { rows: Row[]; separator: Separator } {
  const withHint = source.replace(/\r\n?/g, '\n');
  const text = withHint.replace(EXCEL_HINT, '');
  checkLines(text);
  const separator = given ?? (EXCEL_HINT.exec(withHint)?.[1] as Separator | undefined) ?? findSeparator(text);
  const { data, errors } = parse(text, separator);
  const rows: Row[] = [];
  let line = 1;
  data.forEach((raw, index) => {
    if (index === errors[0]?.row) {
      throw new Error(
        `Line ${line} opens a quotation mark (") that does not close at the end of its cell. ` +
          'Close it, or write a mark inside a quoted cell twice ("").',
      );
    }
    const cells = raw.map(cleanCell);
    if (!isBlank(cells)) rows.push({ line, cells });
    line += countLines(raw);
  });
  return { rows, separator };
}
