// Tells a file's body from whatever surrounds it. Nothing between its first and last row is dropped.

import { greatest } from 'd3-array';
import { isNumber } from '../../table/numbers.js';
import { counted, quoted } from '../../ui/format.js';
import { numbered } from '../../ui/lists.js';
import { findLastRow } from './footer.js';
import { countDistinctCells, findHeader, joinHeaderRows } from './header.js';
import { RowPattern, trimmedLength } from './row-pattern.js';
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

/** In a shorter file, the first two cells could match its size by chance. */
const LEAST_ROWS_WITH_SIZE_LINE = 10;
/** A block's own header is among its first rows. */
const MOST_ROWS_ABOVE_HEADER = 10;
const CELLS_QUOTED = 6;

function between(rows: readonly Row[], firstLine: number, lastLine = Infinity): Row[] {
  return rows.filter(({ line }) => line >= firstLine && line <= lastLine);
}

function repeatsHeader({ cells }: Row, header?: Row): boolean {
  return header?.cells.every((name, position) => name === cells[position] && !isNumber(name)) ?? false;
}

/** Some programs begin a file with its counts of rows and of features. */
function beginsWithSize(rows: readonly Row[], pattern: RowPattern): boolean {
  const size = `${rows.length - 1},${pattern.trimmedLength - 1}`;
  return rows.length >= LEAST_ROWS_WITH_SIZE_LINE && rows[0].cells.slice(0, 2).join() === size;
}

function looksLikeHeader(row: Row, pattern: RowPattern): boolean {
  return (
    pattern.hasWordsForNumbers(row) &&
    countDistinctCells(row) > pattern.trimmedLength / 2 &&
    !pattern.hasFamiliarCell(row)
  );
}

/** A blank line and then a new header begin another block of rows. */
function splitIntoBlocks(rows: readonly Row[], pattern: RowPattern): Row[][] {
  const blocks: Row[][] = [[]];
  rows.forEach((row, index) => {
    const block = blocks[blocks.length - 1];
    const followsBlankLine = index > 0 && row.line > rows[index - 1].line + 1;
    const hasRowBelow = rows[index + 1]?.line === row.line + 1;
    const isNewHeader =
      followsBlankLine &&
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

/** R writes no cell above its row names. Any other short header would misname the columns. */
function namesIn(header: Row, rows: readonly Row[], pattern: RowPattern): string[] {
  const [first, ...rest] = header.cells;
  const hasCommentCell = first.startsWith('#') && rest.length === pattern.length;
  const names = hasCommentCell ? rest : [first.replace(/^# (?=\S+$)/, ''), ...rest];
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

/** `names` are the header's cells, but may have one more or one fewer at the start. */
function typedNamesIn({ cells, typed = cells }: Row, names: readonly string[]): string[] {
  const offset = cells.length - names.length;
  return names.map((name, position) => (cells[position + offset] === name ? typed[position + offset] : name));
}

/** With a cell too many, or a number too few, there is no telling which column a value belongs to. */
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

/** Works out whichever bounds the user has not `chosen`. */
export function findLayout(allRows: readonly Row[], chosen: Partial<Bounds>): Layout {
  const nonBlank = allRows.filter(({ cells }) => cells.some(Boolean));
  if (nonBlank.length === 0) throw new Error('It is empty.');
  const candidates = between(nonBlank, chosen.firstLine ?? (chosen.headerLine ?? 0) + 1, chosen.lastLine);
  if (candidates.length === 0) throw new Error('Those lines hold no rows.');
  const pattern = new RowPattern(candidates);
  const block = findBlock(candidates, pattern, chosen);

  const guessedHeader = findHeader(chosen.firstLine ? nonBlank : block, pattern);
  const guessedLine = guessedHeader && guessedHeader.line !== chosen.firstLine ? guessedHeader.line : 0;
  const mayBeJoined = guessedHeader && guessedLine > 0 && chosen.headerLine === undefined;
  const aboveBody = between(nonBlank, 1, (chosen.firstLine ?? Infinity) - 1);
  const joinedHeader = mayBeJoined ? joinHeaderRows(guessedHeader, aboveBody, pattern) : undefined;
  const headerLine = chosen.headerLine ?? joinedHeader?.line ?? guessedLine;
  // A guessed header lies below the header line only if the user has overruled it, and so it is data.
  const startsBody = (row: Row): boolean =>
    row === guessedHeader ||
    pattern.isData(row) ||
    pattern.hasFamiliarCell(row) ||
    (headerLine > 0 && pattern.holdsOnlyNames(row));
  const firstLine = chosen.firstLine ?? between(block, headerLine + 1).find(startsBody)?.line ?? Infinity;
  const lastLine = chosen.lastLine ?? findLastRow(between(block, firstLine), pattern)?.line ?? 0;
  const dataRows = between(nonBlank, firstLine, lastLine);
  if (dataRows.length === 0) throw new Error('It has no rows of data.');
  if (firstLine <= headerLine) throw new Error('The first row must come after the header.');

  const header = joinedHeader ?? nonBlank.find(({ line }) => line === headerLine);
  const names = header ? namesIn(header, dataRows, pattern) : [];
  const width = trimmedLength(names) || pattern.trimmedLength;
  const body = between(allRows, firstLine, lastLine).map((row) => ({
    ...row,
    fault: faultOf(row, pattern, width, header),
  }));

  const headerLines = joinedHeader ? [headerLine - 1, headerLine] : [headerLine];
  const above = between(nonBlank, 1, firstLine - 1).filter(({ line }) => !headerLines.includes(line));
  const below = between(nonBlank, lastLine + 1);
  const notes = [...describeSkipped(above, 'above'), ...describeSkipped(below, 'below')];
  if (!header) notes.push(`Line ${firstLine} was read as data, so the columns are numbered.`);
  else if (joinedHeader) notes.push(`The columns’ names join ${numbered('line', headerLines)}.`);
  else if (header === guessedHeader && names.some(isNumber))
    notes.push(`Line ${headerLine} was read as the header.`);

  return {
    names,
    typedNames: header ? typedNamesIn(header, names) : [],
    body,
    bounds: { headerLine, firstLine, lastLine: body[body.length - 1].line },
    notes,
  };
}
