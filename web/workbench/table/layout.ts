// Tells a file's body from whatever surrounds it. Nothing between its first and last row is dropped.

import { greatest, sum } from 'd3-array';
import { isNumber } from '../../table/numbers.js';
import { counted, quoted } from '../../ui/format.js';
import { findLastRow } from './footer.js';
import { findHeader, variety } from './header.js';
import { extentOf, Shape } from './shape.js';
import type { Bounds, Row, Table } from './types.js';
import { linesNamed } from './words.js';

export interface Layout extends Pick<Table, 'body' | 'bounds' | 'notes'> {
  names: string[];
  subheadings: Row[];
}

const between = (rows: readonly Row[], first: number, last = Infinity): Row[] =>
  rows.filter(({ line }) => line >= first && line <= last);

const repeats = (header: Row | undefined, { cells }: Row): boolean =>
  header?.cells.every((name, place) => name === cells[place] && !isNumber(name)) ?? false;

/** Some programs begin a file with its counts of rows and of features. */
function statesSize(rows: readonly Row[], { extent }: Shape): boolean {
  return rows.length > 9 && rows[0].cells.slice(0, 2).join() === `${rows.length - 1},${extent - 1}`;
}

/** A blank line and then a new header begin another run of rows. */
function runsOf(rows: readonly Row[], shape: Shape): Row[][] {
  const runs: Row[][] = [[]];
  rows.forEach((row, index) => {
    const run = runs[runs.length - 1];
    const next = rows[index + 1];
    const isSetOff = run.length > 0 && row.line > rows[index - 1].line + 1 && next?.line === row.line + 1;
    const isHeader = isSetOff && shape.isWords(row) && 2 * variety(row) > shape.extent && !shape.belongs(row);
    if (isHeader && !run.slice(0, 10).some((earlier) => repeats(earlier, row))) runs.push([row]);
    else run.push(row);
  });
  return runs;
}

/** R writes no cell above its row names. Any other short header would misname the columns. */
function namesIn(header: Row, rows: readonly Row[], { length, extent }: Shape): string[] {
  const [first, ...rest] = header.cells;
  const isComment = first.startsWith('#') && rest.length === length;
  const names = isComment ? rest : [first.replace(/^# (?=\S+$)/, ''), ...rest];
  if (names.length >= extent) return names;
  // Under a,b the row 1,5,2 is more likely to hold a decimal comma than a row's name.
  const areNamed = rows.every(({ cells: [text] }, row) => text === `${row + 1}` || !isNumber(text));
  if (names.length === extent - 1 && areNamed) return ['', ...names];
  const { line } = rows.find(({ cells }) => cells.length >= extent) ?? rows[0];
  throw new Error(
    `Line ${header.line} names ${counted(names.length, 'column')}, but line ${line} has ${extent} cells. ` +
      'Choose another header line or separator. If numbers are written like 1,5, they need quotes or semicolons.',
  );
}

/** With a cell too many, or a number too few, there is no telling which column a value belongs to. */
function faultOf(row: Row, shape: Shape, named: number, header?: Row): string | undefined {
  const { length } = row.cells;
  const extent = extentOf(row.cells);
  const width = named || shape.extent;
  if (extent === 0) return 'it is empty';
  if (repeats(header, row)) return 'it repeats the header';
  const isLong = length > shape.length && extent > Math.max(width, shape.extent);
  const isShort = length < Math.min(shape.length, width) && !isNumber(row.cells[shape.numeric.at(-1) ?? -1]);
  return isLong || isShort ? `it has ${counted(length, 'cell')}, not ${width}` : undefined;
}

function skipped(rows: readonly Row[], where: string): string[] {
  const opening = quoted(rows[0]?.cells.filter(Boolean).slice(0, 6).join(' ') ?? '');
  return rows.length > 0 ? [`Skipped ${linesNamed(rows)}, ${where} the data: ${opening}.`] : [];
}

export function findLayout(all: readonly Row[], given: Partial<Bounds>): Layout {
  const filled = all.filter(({ cells }) => cells.some(Boolean));
  const scope = between(filled, given.firstLine ?? (given.headerLine ?? 0) + 1, given.lastLine);
  if (scope.length === 0) throw new Error(filled.length > 0 ? 'Those lines hold no rows.' : 'It is empty.');
  const shape = new Shape(scope);
  if (!given.firstLine && statesSize(scope, shape)) scope.shift();
  const runs = runsOf(scope, shape);
  const size = (rows: Row[]): number => (runs.length > 1 ? sum(rows, (row) => +shape.isData(row)) : 0);
  const run = given.firstLine || given.headerLine ? runs[0] : (greatest(runs, size) ?? []);

  const guess = findHeader(given.firstLine ? filled : run, shape);
  const headerLine = given.headerLine ?? (guess?.line === given.firstLine ? 0 : (guess?.line ?? 0));
  const isBody = (row: Row): boolean => row === guess || shape.isData(row) || shape.belongs(row);
  const firstLine = given.firstLine ?? between(run, headerLine + 1).find(isBody)?.line ?? Infinity;
  const lastLine = given.lastLine ?? findLastRow(between(run, firstLine), shape)?.line ?? 0;
  const [header] = between(filled, headerLine, headerLine);
  const rows = between(filled, firstLine, lastLine);
  if (rows.length === 0) throw new Error('It has no rows of data.');
  if (firstLine <= headerLine) throw new Error('The first row must come after the header.');

  const names = header ? namesIn(header, rows, shape) : [];
  const withFault = (row: Row): Row => ({ ...row, fault: faultOf(row, shape, extentOf(names), header) });
  const above = between(filled, 1, firstLine - 1).filter((row) => row !== header);
  const notes = [...skipped(above, 'above'), ...skipped(between(filled, lastLine + 1), 'below')];
  if (!header) notes.push(`Line ${firstLine} was read as data, so the columns are numbered.`);
  else if (header === guess && names.some(isNumber)) notes.push(`Line ${headerLine} was read as the header.`);
  const body = between(all, firstLine, lastLine).map(withFault);
  const bounds = { headerLine, firstLine, lastLine: body[body.length - 1].line };
  return { names, subheadings: header ? between(above, headerLine) : [], body, bounds, notes };
}
