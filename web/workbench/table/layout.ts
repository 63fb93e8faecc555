// Tells a file's body from whatever surrounds it. Nothing between its first and last row is dropped.

import { greatest } from 'd3-array';
import { isNumber } from '../../table/numbers.js';
import { counted, quoted } from '../../ui/format.js';
import { numbered } from '../../ui/lists.js';
import { findLastRow } from './footer.js';
import { countDistinctCells, findHeader, joinHeaderRows } from './header.js';
import { followsBlankLine, RowPattern, trimmedLength } from './row-pattern.js';
import type { Bounds, Row } from './types.js';

export interface Layout {
  /** The header's names, by position. A name may be empty, and a file with no header has none. */
  names: string[];
  /** The same names, as they were typed. */
  typedNames: string[];
  /** Every row from the first to the last, with or without a fault. */
  body: Row[];
  bounds: Bounds;
  /** Sentences that say what was skipped or assumed. */
  notes: string[];
}

/** A header, and the lines that it takes up. */
interface Header {
  row?: Row;
  /** The last of its lines, or 0 if there is no header. */
  line: number;
  isJoined: boolean;
}

/** In a shorter file, the first two cells could match its size by chance. */
const LEAST_ROWS_WITH_SIZE_LINE = 10;
/** A block's own header is sought among this many of its first rows, which leaves room for titles. */
const MOST_ROWS_ABOVE_HEADER = 10;
/** A note quotes this many cells of a skipped line, which is enough to recognise it by. */
const CELLS_QUOTED = 6;

/** The rows that begin on these lines, both included. */
function between(rows: readonly Row[], firstLine: number, lastLine = Infinity): Row[] {
  return rows.filter(({ line }) => line >= firstLine && line <= lastLine);
}

function repeatsHeader({ cells }: Row, header?: Row): boolean {
  return header?.cells.every((name, position) => name === cells[position] && !isNumber(name)) ?? false;
}

/** Whether the first line counts the rows and the features, as "150,4" does in scikit-learn's files. */
function beginsWithSize(rows: readonly Row[], pattern: RowPattern): boolean {
  const size = `${rows.length - 1},${pattern.trimmedLength - 1}`;
  return rows.length >= LEAST_ROWS_WITH_SIZE_LINE && rows[0].cells.slice(0, 2).join() === size;
}

/** Whether the row has different words above most columns, none of which could be data. */
function looksLikeHeader(row: Row, pattern: RowPattern): boolean {
  return (
    pattern.hasWordsForNumbers(row) &&
    countDistinctCells(row) > pattern.trimmedLength / 2 &&
    !pattern.hasFamiliarCell(row)
  );
}

/** Splits a file that holds several tables. A blank line and then a new header begin another block of rows. */
function splitIntoBlocks(rows: readonly Row[], pattern: RowPattern): Row[][] {
  const blocks: Row[][] = [[]];
  rows.forEach((row, index) => {
    const block = blocks[blocks.length - 1];
    const hasRowBelow = rows[index + 1]?.line === row.line + 1;
    const isNewHeader =
      followsBlankLine(row, rows[index - 1]) &&
      hasRowBelow &&
      looksLikeHeader(row, pattern) &&
      !block.slice(0, MOST_ROWS_ABOVE_HEADER).some((earlier) => repeatsHeader(row, earlier));
    if (isNewHeader) blocks.push([row]);
    else block.push(row);
  });
  return blocks;
}

/** The block with the most data, unless the user has said where the table begins. */
function findBlock(rows: readonly Row[], pattern: RowPattern, chosen: Partial<Bounds>): Row[] {
  const hasSizeLine = !chosen.firstLine && beginsWithSize(rows, pattern);
  const blocks = splitIntoBlocks(hasSizeLine ? rows.slice(1) : rows, pattern);
  if (blocks.length === 1 || chosen.firstLine || chosen.headerLine) return blocks[0];
  return greatest(blocks, (block) => block.filter((row) => pattern.isData(row)).length) ?? [];
}

/** The header's cells without the # that NumPy and others put before them, whether in a cell of its own or not. */
function withoutCommentMark({ cells: [first, ...rest] }: Row, pattern: RowPattern): string[] {
  const hasCommentCell = first.startsWith('#') && rest.length === pattern.length;
  return hasCommentCell ? rest : [first.replace(/^# (?=\S+$)/, ''), ...rest];
}

/**
 * A name for each position. The header may be one cell short, because R writes none above its row names. Any other
 * short header would misname the columns, and is refused.
 */
function namesIn(header: Row, rows: readonly Row[], pattern: RowPattern): string[] {
  const names = withoutCommentMark(header, pattern);
  const width = pattern.trimmedLength;
  if (names.length >= width) return names;
  // Under a,b the row 1,5,2 is more likely to hold a decimal comma than a row's name.
  const haveRowNames = rows.every(({ cells }, index) => cells[0] === `${index + 1}` || !isNumber(cells[0]));
  if (names.length === width - 1 && haveRowNames) return ['', ...names];
  const { line } = rows.find(({ cells }) => cells.length >= width) ?? rows[0];
  throw new Error(
    `Line ${header.line} names ${counted(names.length, 'column')}, but line ${line} has ${width} cells. ` +
      'Choose another header line or separator. If numbers are written like 1,5, they need quotes or semicolons.',
  );
}

/** The `names` as they were typed. They line up with the header's cells from the right, as only the first may differ. */
function typedNamesIn({ cells, typed = cells }: Row, names: readonly string[]): string[] {
  const offset = cells.length - names.length;
  return names.map((name, position) => (cells[position + offset] === name ? typed[position + offset] : name));
}

/**
 * Why no model can use the row, if none can. With a cell too many, or a number too few, there is no telling which column
 * a value belongs to. `width` is the number of columns.
 */
function faultOf(row: Row, pattern: RowPattern, width: number, header?: Row): string | undefined {
  const { cells } = row;
  const trimmed = trimmedLength(cells);
  if (trimmed === 0) return 'it is empty';
  if (repeatsHeader(row, header)) return 'it repeats the header';
  const lastNumeric = pattern.numericPositions.at(-1) ?? -1;
  const isLong = cells.length > pattern.length && trimmed > Math.max(width, pattern.trimmedLength);
  const isShort = cells.length < Math.min(pattern.length, width) && !isNumber(cells[lastNumeric]);
  return isLong || isShort ? `it has ${counted(cells.length, 'cell')}, not ${width}` : undefined;
}

function describeSkipped(rows: readonly Row[], where: 'above' | 'below'): string[] {
  if (rows.length === 0) return [];
  const opening = rows[0].cells.filter(Boolean).slice(0, CELLS_QUOTED).join(' ');
  const lines = rows.map(({ line }) => line);
  return [`Skipped ${numbered('line', lines)}, ${where} the data: ${quoted(opening)}.`];
}

/** The header on the line that the user chose, or else the `guessed` one, joined to a neighbour if that helps. */
function settleHeader(
  rows: readonly Row[],
  guessed: Row | undefined,
  pattern: RowPattern,
  { headerLine, firstLine = Infinity }: Partial<Bounds>,
): Header {
  if (headerLine !== undefined)
    return { row: rows.find(({ line }) => line === headerLine), line: headerLine, isJoined: false };
  if (!guessed || guessed.line === firstLine) return { line: 0, isJoined: false };
  const joined = joinHeaderRows(guessed, between(rows, 1, firstLine - 1), pattern);
  const row = joined ?? guessed;
  return { row, line: row.line, isJoined: joined !== undefined };
}

/** The first row below the header that could be data. This passes over a line of units. */
function findFirstRow(
  block: readonly Row[],
  header: Header,
  guessedHeader: Row | undefined,
  pattern: RowPattern,
): Row | undefined {
  return between(block, header.line + 1).find(
    (row) =>
      // A guessed header lies below the header line only if the user has overruled it, and so it is data.
      row === guessedHeader ||
      pattern.isData(row) ||
      pattern.hasFamiliarCell(row) ||
      (header.line > 0 && pattern.holdsOnlyNames(row)),
  );
}

function headerLinesOf({ line, isJoined }: Header): number[] {
  return isJoined ? [line - 1, line] : [line];
}

/** Says how the header was read, unless that goes without saying. */
function describeHeader(header: Header, isDoubtful: boolean, firstLine: number): string[] {
  if (!header.row) return [`Line ${firstLine} was read as data, so the columns are numbered.`];
  if (header.isJoined) return [`The columns’ names join ${numbered('line', headerLinesOf(header))}.`];
  return isDoubtful ? [`Line ${header.line} was read as the header.`] : [];
}

/** Finds the header and the first and last rows of data, wherever the user has not `chosen` them. */
export function findLayout(allRows: readonly Row[], chosen: Partial<Bounds>): Layout {
  const nonBlank = allRows.filter(({ cells }) => cells.some(Boolean));
  if (nonBlank.length === 0) throw new Error('It is empty.');
  const candidates = between(nonBlank, chosen.firstLine ?? (chosen.headerLine ?? 0) + 1, chosen.lastLine);
  if (candidates.length === 0) throw new Error('Those lines hold no rows.');
  const pattern = new RowPattern(candidates);
  const block = findBlock(candidates, pattern, chosen);

  const guessedHeader = findHeader(chosen.firstLine ? nonBlank : block, pattern);
  const header = settleHeader(nonBlank, guessedHeader, pattern, chosen);
  const firstLine = chosen.firstLine ?? findFirstRow(block, header, guessedHeader, pattern)?.line ?? Infinity;
  const lastLine = chosen.lastLine ?? findLastRow(between(block, firstLine), pattern)?.line ?? 0;
  const dataRows = between(nonBlank, firstLine, lastLine);
  if (dataRows.length === 0) throw new Error('It has no rows of data.');
  if (firstLine <= header.line) throw new Error('The first row must come after the header.');

  const names = header.row ? namesIn(header.row, dataRows, pattern) : [];
  const width = trimmedLength(names) || pattern.trimmedLength;
  const body = between(allRows, firstLine, lastLine).map((row) => ({
    ...row,
    fault: faultOf(row, pattern, width, header.row),
  }));

  const above = between(nonBlank, 1, firstLine - 1).filter(
    ({ line }) => !headerLinesOf(header).includes(line),
  );
  const below = between(nonBlank, lastLine + 1);
  const isHeaderDoubtful = header.row === guessedHeader && names.some(isNumber);
  return {
    names,
    typedNames: header.row ? typedNamesIn(header.row, names) : [],
    body,
    bounds: { headerLine: header.line, firstLine, lastLine: body[body.length - 1].line },
    notes: [
      ...describeSkipped(above, 'above'),
      ...describeSkipped(below, 'below'),
      ...describeHeader(header, isHeaderDoubtful, firstLine),
    ],
  };
}
