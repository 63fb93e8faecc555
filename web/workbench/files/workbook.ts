// From an .xlsx workbook to the rows of one of its sheets.

import { read, type WorkBook } from '@e965/xlsx';
import { greatest } from 'd3-array';
import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { checkBytes, checkShape, MAX_UNPACKED_BYTES } from '../table/limits.js';
import type { Grid } from '../table/types.js';
import { countRows, sheetGrid } from './sheet.js';

/** Matches the address, such as B7, of a cell whose tag is not empty. */
const CELL_WITH_VALUE = /\br="([A-Z]+)(\d+)"[^>/]*>/g;
/** Captures the attributes and the digits of a cell with a whole number that a double would round. */
const LONG_INTEGER_CELL = /<c((?: [rs]="\w+"| t="n")*)><v>(-?\d{16,})<\/v>/g;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A is column 1, and AA is column 27. */
function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) number = ALPHABET.length * number + ALPHABET.indexOf(letter) + 1;
  return number;
}

/** Every cell up to a sheet's farthest value is made, and one stray value can ask for billions. */
function checkFarthestCell(xml: string): void {
  let rowsBelowHeader = 0;
  let columns = 0;
  for (const [, letters, row] of xml.matchAll(CELL_WITH_VALUE)) {
    rowsBelowHeader = Math.max(rowsBelowHeader, Number(row) - 1);
    columns = Math.max(columns, columnNumber(letters));
  }
  checkShape(rowsBelowHeader, columns);
}

function unpackXml(archive: Uint8Array): Record<string, Uint8Array> {
  let unpackedBytes = 0;
  const filter = (entry: UnzipFileInfo): boolean => {
    if (!/\.(xml|rels)$/.test(entry.name)) return false;
    unpackedBytes += entry.originalSize;
    checkBytes(unpackedBytes, MAX_UNPACKED_BYTES, 'unpacks to at least');
    return true;
  };
  return unzipSync(archive, { filter });
}

function withLongIntegersAsText(xml: string): string {
  return xml.replace(
    LONG_INTEGER_CELL,
    (_, attributes, digits) => `<c${attributes.replace(' t="n"', '')} t="str"><v>${digits}</v>`,
  );
}

/** The library sets no limit of its own, so it gets an archive of the parts that were checked. */
function readWorkbook(bytes: Uint8Array): WorkBook {
  const parts = unpackXml(bytes);
  if (!parts['xl/workbook.xml']) throw new Error('It is an archive, but not an .xlsx workbook.');
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    checkFarthestCell(xml);
    parts[name] = strToU8(withLongIntegersAsText(xml));
  }
  return read(zipSync(parts, { level: 0 }), {
    dense: true,
    cellNF: true,
    cellHTML: false,
    sheetStubs: true,
    // This replaces the one date format that differs from country to country.
    dateNF: 'yyyy-mm-dd',
  });
}

/** The names of the sheets that are not hidden, and hold cells and not a chart. */
function visibleSheets({ SheetNames, Sheets, Workbook }: WorkBook): string[] {
  return SheetNames.filter((name, index) => {
    const sheet = Sheets[name];
    return !Workbook?.Sheets?.[index].Hidden && sheet && sheet['!type'] !== 'chart' && countRows(sheet) > 0;
  });
}

function asksToCalculate({ Workbook }: WorkBook): boolean {
  const { CalcPr } = Workbook as { CalcPr?: { fullCalcOnLoad?: string } };
  return ['1', 'true'].includes(`${CalcPr?.fullCalcOnLoad}`);
}

/** Reads the visible sheet of that name, or else the longest. */
export function workbookGrid(bytes: Uint8Array, sheetName?: string): Grid {
  const book = readWorkbook(bytes);
  const sheets = visibleSheets(book);
  const sheet =
    sheets.find((name) => name === sheetName) ?? greatest(sheets, (name) => countRows(book.Sheets[name]));
  if (sheet === undefined) throw new Error('It has no visible sheet with cells.');
  return { ...sheetGrid(book.Sheets[sheet], asksToCalculate(book)), options: { sheet }, sheets };
}
