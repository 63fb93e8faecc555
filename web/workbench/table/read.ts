// From rows of cells to named, typed columns.

import { count, max, range, sum } from 'd3-array';
import type { Column } from 'initlab';
import { cleanCell } from '../../table/cells.js';
import { knownRows } from '../../table/columns.js';
import { provenByAny } from '../../table/conventions.js';
import { GAP_WORDS, type GapTest, gapTest } from '../../table/gaps.js';
import { readColumn } from '../../table/read-column.js';
import { styleOf } from '../../table/style.js';
import { type Guess, guessFormat } from './guess-format.js';
import { findLayout, type Layout } from './layout.js';
import { checkShape } from './limits.js';
import { trimmedLength } from './row-pattern.js';
import { evenSample } from './sample.js';
import { dialectOf, type Evidence, settle } from './settle.js';
import type { FileColumn, FileTable, Grid, RawColumn, ReadOptions, Row } from './types.js';
import { uniqueNames } from './unique-names.js';

/** This many cells show how a column is written: its decimals, group marks and signs. */
const CELLS_FOR_STYLE = 100;

/** Whether the column is the row numbers that R and pandas write first, under an empty name. */
function isRowIndex(position: number, heading: string | undefined, texts: readonly string[]): boolean {
  return position === 0 && heading === '' && texts.every((text) => /^\d+$/.test(text));
}

/** Turns the usable `rows` into columns of text. A position with no name and no cell is left out. */
function rawColumns({ body, names, typedNames }: Layout, rows: readonly Row[], grid: Grid): RawColumn[] {
  const width = Math.max(trimmedLength(names), max(rows, ({ cells }) => trimmedLength(cells)) ?? 0);
  checkShape(body.length, width);
  const positions = range(width).filter(
    (position) => names[position] || rows.some(({ cells }) => cells[position]),
  );
  const unique = uniqueNames(positions.map((position, index) => names[position] || `Column ${index + 1}`));
  const hasTypes = rows.some(({ declaredValues }) => declaredValues);
  return positions.map((position, index) => {
    const texts = rows.map(({ cells }) => cells[position] ?? '');
    return {
      name: unique[index],
      position,
      typedName: typedNames[position],
      texts,
      declaredValues: hasTypes ? rows.map(({ declaredValues }) => declaredValues?.[position]) : undefined,
      declared:
        grid.declared?.[position] ?? (isRowIndex(position, names[position], texts) ? 'index' : undefined),
      zone: grid.zones?.[position],
    };
  });
}

function countDistinct({ values, levels }: Column): number {
  if (levels) return levels.length;
  const distinct = new Set(values);
  distinct.delete(Number.NaN);
  return distinct.size;
}

/** Reads a column in its guessed format, once the rest of the file has had its say on ambiguous cells. */
function typedColumn(
  raw: RawColumn,
  guess: Guess,
  isGap: GapTest,
  evidence: Evidence,
  rows: readonly Row[],
): FileColumn {
  const { parsed } = guess;
  const hasConvention = parsed && (guess.format.type === 'number' || guess.format.type === 'date');
  const { convention, ambiguity } = hasConvention ? settle(parsed, raw.texts, evidence) : {};
  const format = {
    ...guess.format,
    ...(convention && { convention }),
    ...(parsed?.wordRows.length && { hasWords: true }),
  };
  const column = readColumn(raw.name, raw, { format, isGap }, parsed);
  const examples = evenSample(knownRows(column), CELLS_FOR_STYLE);
  const typedTexts = examples.map((row) => cleanCell(rows[row].typed?.[raw.position] ?? raw.texts[row]));
  const values = examples.map((row) => column.values[row]);
  return {
    ...raw,
    ...column,
    format,
    numberFormat: guess.numberFormat,
    style: styleOf(typedTexts, values, format),
    distinct: countDistinct(column),
    gaps: rows.length - count(column.values),
    ambiguity,
  };
}

/** Finds the table in a grid, and types its columns. The user's `chosen` options overrule every guess. */
export function readTable(grid: Grid, chosen: ReadOptions = {}): FileTable {
  if (grid.failure) throw grid.failure;
  const options = { ...grid.options, ...chosen };
  const layout = findLayout(grid.rows, options);
  const { body, bounds, notes } = layout;
  const rows = body.filter(({ fault }) => !fault);
  const raw = rawColumns(layout, rows, grid);

  const gapWords = chosen.gapWords ?? grid.options.gapWords;
  const isGap = gapTest(gapWords ?? GAP_WORDS);
  // A format that has nulls needs no word for them among its strings.
  const gapTests = raw.map(({ declared }) => (declared === 'string' ? gapTest(gapWords ?? []) : isGap));
  const guesses = raw.map((column, index) => guessFormat(column, gapTests[index], options));
  const widthWithVectors = sum(guesses, ({ format }) => format.length ?? 1);
  checkShape(body.length, widthWithVectors);

  const parsed = guesses.map((guess) => guess.parsed);
  // A single column has no separator of its own.
  const dialect = dialectOf(parsed, raw.length > 1 ? options.separator : undefined, options.decimalMark);
  const evidence = { ...options, dialect, proven: provenByAny(parsed) };
  const columns = raw.map((column, index) =>
    typedColumn(column, guesses[index], gapTests[index], evidence, rows),
  );
  const target = raw.findIndex(({ position }) => position === grid.target);
  return {
    rows: rows.length,
    columns,
    lines: rows.map(({ line }) => line),
    body,
    bounds,
    notes,
    dialect,
    gapWords,
    chosen,
    target: target < 0 ? undefined : target,
    warnings: grid.warnings,
  };
}
