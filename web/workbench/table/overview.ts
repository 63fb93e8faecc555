import { isGapAmongNumbers } from '../../table/gaps.js';
import { isNumber } from '../../table/numbers.js';
import { counted, quoted } from '../../ui/format.js';
import { firstChoice } from './first-choice.js';
import { MAX_CLASSES } from './limits.js';
import type { Cell, Choice, Column, ColumnFacts, Row, Table } from './types.js';
import { linesNamed } from './words.js';

const PREVIEW_ROWS = 5;

/** The little that the page needs to show how a file was read. */
export interface Overview extends Pick<Table, 'bounds' | 'notes'> {
  /** Each row's line in the file. */
  lines: number[];
  columns: ColumnFacts[];
  /** Each column's first cells. */
  preview: Cell[][];
  firstChoice: Choice;
  warnings: string[];
}

/** IDs keep their spelling: 007 is not 7, and a long one has more digits than a number holds. */
export function understood({ kind, texts, cells }: Column, row: number): Cell {
  const cell = cells[row];
  return cell !== null && kind !== 'number' && `${cell}` !== texts[row] ? texts[row] : cell;
}

function describeLeftOut({ body }: Table): string[] {
  const out = body.filter(({ fault, cells }) => fault && cells.some(Boolean));
  const count = `${counted(out.length, 'row')} left out: ${linesNamed(out.map(({ line }) => line))}.`;
  return out.length > 0 ? [`${count} On line ${out[0].line}, ${out[0].fault}.`] : [];
}

/** Gaps that may not be meant as gaps: any word among numbers, and a word such as NA among words. */
function describeWordyGaps({ name, texts, cells, isNumeric }: Column, rows: readonly Row[]): string[] {
  const isOdd = (text: string): boolean =>
    isNumeric ? !isGapAmongNumbers(text) && !isNumber(text) : /^\p{L}+$/u.test(text);
  const odd = rows.filter((_, row) => cells[row] === null && isOdd(texts[row]));
  if (odd.length === 0) return [];
  const cell = `${quoted(name)} holds ${quoted(texts[rows.indexOf(odd[0])])}`;
  const count = `${counted(odd.length, 'such gap')}: ${linesNamed(odd.map(({ line }) => line))}`;
  return [`${cell}, which is ${isNumeric ? 'not a number' : 'one of the gap words'}. It has ${count}.`];
}

/** AA and Aa may be two genotypes or one typing slip, so they are kept apart and pointed out. */
function describeLookalikes({ kind, distinct, cells, name }: Column, rows: readonly Row[]): string[] {
  const values = kind === 'text' && distinct <= MAX_CLASSES ? [...new Set(cells)].filter(Boolean) : [];
  const plain = values.map((value) => `${value}`.toLowerCase().replace(/[.,;!]$/, ''));
  const twin = plain.findIndex((text, index) => plain.indexOf(text) < index);
  if (twin < 0) return [];
  const [first, second] = [values[plain.indexOf(plain[twin])], values[twin]].map(
    (value) => `${quoted(`${value}`)} (line ${rows[cells.indexOf(value)].line})`,
  );
  return [`${first} and ${second} count as two values of ${quoted(name)}.`];
}

export function overviewOf(table: Table): Overview {
  const { columns, rows, bounds, notes } = table;
  const doubts = columns.flatMap((each) => [describeWordyGaps(each, rows), describeLookalikes(each, rows)]);
  return {
    bounds,
    notes,
    lines: rows.map(({ line }) => line),
    columns: columns.map(({ texts, cells, place, subheadings, ...facts }) => facts),
    preview: columns.map((column) => rows.slice(0, PREVIEW_ROWS).map((_, row) => understood(column, row))),
    firstChoice: firstChoice(table),
    warnings: [describeLeftOut(table), ...doubts].flat(),
  };
}
