// The one way in for a table, whether it was dropped, chosen or pasted.

import { extentOf } from './cells.js';
import { settle, survey } from './decimals.js';
import { countDistinct, kindOf } from './kinds.js';
import { findLayout, type Layout } from './layout.js';
import { checkShape } from './limits.js';
import { uniqueNames } from './names.js';
import { splitRows } from './split.js';
import type { Column, ReadOptions, Table } from './types.js';

/** Bytes that are not UTF-8 decode to U+FFFD, and UTF-16 to letters between NULs. */
function checkDecoded(text: string): void {
  const at = text.search(/\ufffd|\0[^\0]\0[^\0]\0/);
  if (at < 0) return;
  const line = text.slice(0, at).split(/\r\n?|\n/).length;
  throw new Error(
    `Line ${line} is not UTF-8 text. Save the table as “CSV UTF-8”, or copy its cells and paste them here.`,
  );
}

/** Columns with neither a name nor a value are dropped. */
function textColumns({ names = [], body }: Layout): { name: string; texts: string[] }[] {
  const width = body.reduce(
    (most, { cells, fault }) => (fault ? most : Math.max(most, extentOf(cells))),
    extentOf(names),
  );
  checkShape(body.length, width);
  const columns = Array.from({ length: width }, (_, place) => ({
    name: names[place] ?? '',
    texts: body.map(({ cells, fault }) => (fault ? '' : (cells[place] ?? ''))),
  })).filter(({ name, texts }) => name || texts.some(Boolean));
  const unique = uniqueNames(columns.map(({ name }, place) => name || `Column ${place + 1}`));
  return columns.map(({ texts }, place) => ({ name: unique[place], texts }));
}

export async function readTable(source: Blob, options: ReadOptions = {}): Promise<Table> {
  const text = await source.text();
  checkDecoded(text);
  const { rows, separator } = splitRows(text, options.separator);
  const layout = findLayout(rows, options.hasHeader);
  const surveyed = textColumns(layout).map((column) => ({ ...column, numbers: survey(column.texts) }));
  const marks = new Set(surveyed.flatMap(({ numbers }) => [...(numbers?.marks ?? [])]));
  const file = { marks, separator, chosen: options.decimalMark, rows: layout.body };

  const columns = surveyed.map(({ name, texts, numbers }): Column => {
    const doubt = numbers && settle(numbers, { name, texts }, file);
    const cells = { texts, values: numbers?.values };
    const kind = kindOf(name, texts, cells.values);
    return { name, kind, isNumeric: numbers !== undefined, distinct: countDistinct(cells), doubt, ...cells };
  });
  const places = layout.body.map(({ line, fault }) => ({ line, fault }));
  return { columns, rows: places, separator, hasHeader: layout.names !== undefined, notes: layout.notes };
}
