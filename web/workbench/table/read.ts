// From rows of cells to named, typed columns.

import { count, max, range } from 'd3-array';
import { type Column, toColumn } from 'initlab';
import { resolveAmbiguousCells } from '../../table/ambiguous.js';
import { GAP_WORDS, type GapTest, gapTest } from '../../table/gaps.js';
import { isNumberList, type ParsedNumbers, parseNumbers } from '../../table/numbers.js';
import { kindOf } from './kinds.js';
import { findLayout } from './layout.js';
import { checkShape } from './limits.js';
import { dialectOf, isNumericColumn, withoutUnit } from './numeric.js';
import { trimmedLength } from './row-pattern.js';
import type { FileColumn, FileTable, Grid, ReadOptions, Row } from './types.js';
import { uniqueNames } from './unique-names.js';

/** A column before its cells have been read. */
interface RawColumn extends Pick<FileColumn, 'texts' | 'position'> {
  /** The name as the file gives it, which may be empty or repeated. */
  heading: string;
  isList?: boolean;
}

/** A numeric column's cells, less their unit, and their values. */
type Numbers = ParsedNumbers & ReturnType<typeof withoutUnit>;

const DENIAL = /^(n|no|false)$/i;

function entriesOf(text: string): string[] {
  return isNumberList(text) ? text.slice(1, -1).trim().split(/, ?| /) : [];
}

/** A column of lists such as [0.1, 0.7], all of one length, is followed by a column for each entry. */
function withListEntries(column: RawColumn, isGap: GapTest): RawColumn[] {
  const { heading, texts } = column;
  const length = entriesOf(texts.find((text) => !isGap(text)) ?? '').length;
  if (length === 0) return [column];
  checkShape(texts.length, length);
  const lists = texts.map(entriesOf);
  if (lists.some((list, row) => list.length !== length && !isGap(texts[row]))) return [column];
  const entries = range(length).map((entry) => ({
    heading: `${heading} ${entry + 1}`,
    texts: lists.map((list) => list[entry] ?? ''),
  }));
  return [{ ...column, isList: true }, ...entries];
}

function rawColumns(body: readonly Row[], names: readonly string[], isGap: GapTest): RawColumn[] {
  const rows = body.filter(({ fault }) => !fault);
  const width = Math.max(trimmedLength(names), max(rows, ({ cells }) => trimmedLength(cells)) ?? 0);
  checkShape(body.length, width);
  const columns = range(width)
    .map((position) => ({
      position,
      heading: names[position] ?? '',
      texts: rows.map(({ cells }) => cells[position] ?? ''),
    }))
    .filter(({ heading, texts }) => heading || texts.some(Boolean))
    .flatMap((column) => withListEntries(column, isGap));
  checkShape(body.length, columns.length);
  return columns;
}

function numbersIn({ texts }: RawColumn, isGap: GapTest): Numbers | undefined {
  const { numerals, unit } = withoutUnit(texts);
  const parsed = parseNumbers(numerals, isGap);
  return isNumericColumn(numerals, parsed) ? { ...parsed, numerals, unit } : undefined;
}

/** A survey writes one word for a box that was ticked, and nothing for one that was not. */
function holdsTicks(texts: readonly string[], isGap: GapTest): boolean {
  const tick = texts.find(Boolean);
  if (!tick || isGap(tick) || DENIAL.test(tick)) return false;
  const recurs = texts.indexOf(tick) < texts.lastIndexOf(tick);
  return recurs && texts.includes('') && texts.every((text) => text === tick || text === '');
}

function textColumn(name: string, texts: readonly string[], isGap: GapTest): Column & { isTickBox: boolean } {
  const isTickBox = holdsTicks(texts, isGap);
  const cells = texts.map((text) => {
    if (isTickBox) return text ? 'yes' : 'no';
    return isGap(text) ? null : text;
  });
  return { ...toColumn(name, cells), isTickBox };
}

function countDistinct({ values, levels }: Column): number {
  if (levels) return levels.length;
  const distinct = new Set(values);
  distinct.delete(Number.NaN);
  return distinct.size;
}

/** `chosen` overrules what the file's format settled, and whatever would be worked out from its cells. */
export function readTable(grid: Grid, chosen: ReadOptions = {}): FileTable {
  if (grid.failure) throw grid.failure;
  const options = { ...grid.options, ...chosen };
  const isGap = gapTest(options.gapWords ?? GAP_WORDS);
  const layout = findLayout(grid.rows, options);
  const { body, bounds, notes } = layout;
  const lines = body.filter(({ fault }) => !fault).map(({ line }) => line);

  const raw = rawColumns(body, layout.names, isGap);
  const names = uniqueNames(raw.map(({ heading }, index) => heading || `Column ${index + 1}`));
  const parsed = raw.map((column) => numbersIn(column, isGap));
  const provenMarks = new Set(parsed.flatMap((numbers) => [...(numbers?.provenMarks ?? [])]));

  const columns = raw.map(({ heading, texts, position, isList }, index): FileColumn => {
    const name = names[index];
    const numbers = parsed[index];
    const isNumeric = numbers !== undefined;
    const ambiguity =
      numbers && resolveAmbiguousCells(numbers, numbers.numerals, lines, { ...options, provenMarks });
    const column = numbers
      ? { name, values: numbers.values, isTickBox: false }
      : textColumn(name, texts, isGap);

    // R and pandas leave the name of their row index empty.
    const isRowIndex = isNumeric && position === 0 && layout.names[0] === '';
    let kind = isList ? 'list' : kindOf({ ...column, texts, position }, isRowIndex ? 'index' : heading);
    // Cells that wait for the user to choose a decimal mark are NaN, but they are not gaps.
    const awaitsMark = ambiguity !== undefined && !ambiguity.mark;
    if (awaitsMark && kind === 'empty') kind = 'number';
    const declared = position === undefined ? undefined : grid.declared?.[position];
    if (isNumeric && (declared === 'number' || declared === 'duration')) kind = 'number';
    return {
      ...column,
      kind,
      isNumeric,
      distinct: countDistinct(column),
      gaps: awaitsMark ? 0 : lines.length - count(column.values),
      wordRows: numbers?.wordRows ?? [],
      ambiguity,
      texts,
      position,
      typedName: position === undefined ? undefined : layout.typedNames[position],
      declared,
      unit: numbers?.unit,
    };
  });
  // A single column has no separator of its own.
  const dialect = dialectOf(parsed, raw.length > 1 ? options.separator : undefined, options.decimalMark);
  const { target, warnings } = grid;
  return { rows: lines.length, columns, lines, body, bounds, notes, dialect, target, warnings };
}
