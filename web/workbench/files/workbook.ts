import { greatest } from 'd3-array';
import { strFromU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { checkBytes, checkShape, MAX_UNPACKED_BYTES } from '../table/limits.js';
import type { Grid } from '../table/types.js';
import { rowsOf } from './json.js';

/** The library fills in every cell up to a sheet's farthest value, which one stray cell can make billions. */
function checkReach(xml: string): void {
  let rows = 0;
  let columns = 0;
  for (const [, letters, row] of xml.matchAll(/\br="([A-Z]+)(\d+)"[^>/]*>/g)) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(row) - 1), Math.max(columns, column)];
  }
  checkShape(rows, columns);
}

/** The sheet of that name, or else the longest. */
export async function workbookGrid(bytes: Uint8Array, name?: string): Promise<Grid> {
  let unpacked = 0;
  const filter = (entry: UnzipFileInfo): boolean => {
    if (!/\.(xml|rels)$/.test(entry.name)) return false;
    unpacked += entry.originalSize;
    checkBytes(unpacked, MAX_UNPACKED_BYTES, 'unpacks to at least');
    return true;
  };
  // The library sets no limit of its own, so it gets an archive that is already unpacked.
  const parts = unzipSync(bytes, { filter });
  if (!parts['xl/workbook.xml']) throw new Error('It is an archive, but not an .xlsx workbook.');
  for (const part of Object.values(parts)) checkReach(strFromU8(part));
  const sheets = await readSheets(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
  const chosen = sheets.find(({ sheet }) => sheet === name) ?? greatest(sheets, ({ data }) => data.length);
  const names = sheets.map(({ sheet }) => sheet);
  return { rows: rowsOf(chosen?.data ?? []), options: { sheet: chosen?.sheet }, sheets: names };
}
