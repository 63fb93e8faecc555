import { greatest } from 'd3-array';
import { strFromU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { checkBytes, checkShape, MAX_UNPACKED_BYTES } from '../table/limits.js';
import type { Grid } from '../table/types.js';
import { rowsOf } from './typed-cells.js';

/** Matches the address, such as B7, of a cell whose tag is not empty. */
const CELL_WITH_VALUE = /\br="([A-Z]+)(\d+)"[^>/]*>/g;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A is column 1, and AA is column 27. */
function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) number = ALPHABET.length * number + ALPHABET.indexOf(letter) + 1;
  return number;
}

/** The library makes every cell up to a sheet's farthest value, and one stray value can ask for billions. */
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

/** Reads the sheet of that name, or else the longest. */
export async function workbookGrid(bytes: Uint8Array, sheetName?: string): Promise<Grid> {
  const parts = unpackXml(bytes);
  if (!parts['xl/workbook.xml']) throw new Error('It is an archive, but not an .xlsx workbook.');
  for (const part of Object.values(parts)) checkFarthestCell(strFromU8(part));
  // The library sets no limit of its own, so it gets an archive of the parts that were checked.
  const sheets = await readSheets(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
  const chosen =
    sheets.find(({ sheet }) => sheet === sheetName) ?? greatest(sheets, ({ data }) => data.length);
  return {
    rows: rowsOf(chosen?.data ?? []),
    options: { sheet: chosen?.sheet },
    sheets: sheets.map(({ sheet }) => sheet),
  };
}
