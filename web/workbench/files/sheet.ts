// From one sheet of a workbook to rows of cells, as the sheet shows them.

import { type CellObject, SSF, utils, type WorkSheet } from '@e965/xlsx';
import { max, range } from 'd3-array';
import { readNumber } from 'initlab';
import { cleanCell } from '../../table/cells.js';
import { counted } from '../../ui/format.js';
import type { Declared, Grid, Row } from '../table/types.js';

type Cells = (CellObject | undefined)[][];

/** These formats count elapsed hours, minutes or seconds, where others tell the time of day. */
const DURATION_FORMAT = /\[(h+|m+|s+)\]|^m+:ss/i;
const MILLISECONDS_IN_A_DAY = 86_400_000;
/** A spreadsheet's error is a gap. */
const UNCALCULATED: CellObject = { t: 'e', w: '#CALC!' };

function hasContent(cell?: CellObject): boolean {
  return cell !== undefined && (cell.t !== 'z' || cell.f !== undefined);
}

function isDuration(cell?: CellObject): boolean {
  return cell?.t === 'n' && DURATION_FORMAT.test(`${cell.z}`);
}

/** The text that is read, and the text that is downloaded. Neither loses digits that the cell's format hides. */
function textsOf(cell?: CellObject): [read: string, typed: string] {
  if (!cell || !hasContent(cell)) return ['', ''];
  const value = `${cell.v ?? ''}`;
  if (cell.t === 's') return [cleanCell(value), value];
  const shown = cell.w?.trim() || value;
  if (typeof cell.v !== 'number' || cell.t === 'e')
    return [shown, cell.v === undefined && cell.f ? `=${cell.f}` : shown];
  if (isDuration(cell)) return [`${Math.round(cell.v * MILLISECONDS_IN_A_DAY) / 1000}`, shown];
  if (SSF.is_date(cell.z ?? '')) return [shown, shown];
  return [value, shown === value || readNumber(shown).point === cell.v ? shown : value];
}

/** The sheet's cells, up to the last row and column that hold anything. */
function cellsOf(sheet: WorkSheet): Cells {
  const rows: Cells = Array.from(sheet['!data'] ?? [], (row) => row ?? []);
  const lengths = rows.map((row) => row.findLastIndex(hasContent) + 1);
  const positions = range(max(lengths) ?? 0);
  return rows.slice(0, lengths.findLastIndex(Boolean) + 1).map((row) => positions.map((at) => row[at]));
}

/** A merged cell belongs to each of its rows. One that spans columns is a title or a group's name, and stays single. */
function fillMerges(cells: Cells, sheet: WorkSheet): void {
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const anchor = cells[start.r]?.[start.c];
    if (hasContent(anchor)) for (const row of cells.slice(start.r + 1, end.r + 1)) row[start.c] = anchor;
  }
}

/**
 * A program that writes formulas leaves them no result, or else 0 and a request to calculate them on opening.
 * This makes gaps of them, and says so.
 */
function markUncalculated(cells: Cells, asksToCalculate: boolean): string[] {
  const formulas = cells.flatMap((row, r) => row.flatMap((cell, c) => (cell?.f ? [{ cell, r, c }] : [])));
  const areAllStubs = asksToCalculate && formulas.every(({ cell }) => !cell.v);
  const stubs = formulas.filter(({ cell }) => areAllStubs || cell.t === 'z' || cell.v === undefined);
  if (stubs.length === 0) return [];
  for (const { cell, r, c } of stubs) cells[r][c] = { ...UNCALCULATED, f: cell.f };
  return [
    `The sheet has ${counted(stubs.length, 'formula')}, from cell ${utils.encode_cell(stubs[0])}, with no ` +
      'calculated result, and so gaps. Open the workbook in a spreadsheet, save it, and bring it again.',
  ];
}

function rowOf(cells: Cells[number], index: number): Row {
  const texts = cells.map(textsOf);
  const row = { line: index + 1, cells: texts.map(([read]) => read) };
  return texts.every(([read, typed]) => read === typed)
    ? row
    : { ...row, typed: texts.map(([, typed]) => typed) };
}

export function countRows(sheet: WorkSheet): number {
  const rows: Cells = sheet['!data'] ?? [];
  return rows.filter((row) => row?.some(hasContent)).length;
}

export function sheetGrid(sheet: WorkSheet, asksToCalculate: boolean): Omit<Grid, 'options'> {
  const cells = cellsOf(sheet);
  const warnings = markUncalculated(cells, asksToCalculate);
  fillMerges(cells, sheet);
  const declared = cells[0]?.map((_, at): Declared | undefined =>
    cells.some((row) => isDuration(row[at])) ? 'duration' : undefined,
  );
  return { rows: cells.map(rowOf), declared, warnings };
}
