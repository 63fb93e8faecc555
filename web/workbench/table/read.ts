// The one way in for a table, whether it was dropped, chosen or pasted.

import { markImplied, onlyMark, settle, survey } from './decimals.js';
import { countDistinct, kindOf } from './kinds.js';
import { findLayout, type Layout } from './layout.js';
import { checkShape } from './limits.js';
import { uniqueNames } from './names.js';
import { readNumber } from './numbers.js';
import { splitRows } from './split.js';
import type { Column, Doubt, ReadOptions, Table } from './types.js';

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
    (most, { cells, fault }) => (fault ? most : Math.max(most, cells.length)),
    names.length,
  );
  const columns = Array.from({ length: width }, (_, place) => ({
    name: names[place] ?? '',
    texts: body.map(({ cells, fault }) => (fault ? '' : (cells[place] ?? ''))),
  })).filter(({ name, texts }) => name || texts.some(Boolean));
  checkShape(body.length, columns.length);
  const unique = uniqueNames(columns.map(({ name }, place) => name || `Column ${place + 1}`));
  return columns.map(({ texts }, place) => ({ name: unique[place], texts }));
}

export async function readTable(file: Blob, options: ReadOptions = {}): Promise<Table> {
  const text = await file.text();
  checkDecoded(text);
  const { rows, separator } = splitRows(text, options.separator);
  const layout = findLayout(rows, options.hasHeader);
  const surveyed = textColumns(layout).map((column) => ({ ...column, numbers: survey(column.texts) }));
  const marksInFile = new Set(surveyed.flatMap(({ numbers }) => [...(numbers?.marks ?? [])]));

  const columns = surveyed.map(({ name, texts, numbers }): Column => {
    let doubt: Doubt | undefined;
    if (numbers?.unsure.length) {
      const [row] = numbers.unsure;
      const own = onlyMark(numbers.marks);
      const mark = own ?? options.decimalMark ?? markImplied(texts[row], marksInFile, separator);
      settle(numbers, texts, mark);
      const isOrdinary =
        own || (separator === ',' && mark === 'point' && texts[row].includes('.') && !options.decimalMark);
      const { line } = layout.body[row];
      if (!isOrdinary)
        doubt = { line, column: name, text: texts[row], readings: readNumber(texts[row]), mark };
    }
    const cells = { texts, values: numbers?.values };
    const kind = kindOf(name, texts, cells.values);
    return { name, kind, isNumeric: numbers !== undefined, distinct: countDistinct(cells), doubt, ...cells };
  });
  const places = layout.body.map(({ line, fault }) => ({ line, fault }));
  return { columns, rows: places, separator, hasHeader: layout.names !== undefined, notes: layout.notes };
}
