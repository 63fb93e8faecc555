// From the text that a reader pastes or opens to a table of new rows.

import { range } from 'd3-array';
import { type Column, type Label, toColumn } from 'initlab';
import { type DecimalEvidence, resolveAmbiguousCells } from '../../../table/ambiguous.js';
import { cleanCell } from '../../../table/cells.js';
import { findColumn } from '../../../table/columns.js';
import { isUsualGap } from '../../../table/gaps.js';
import { type ParsedNumbers, parseNumbers } from '../../../table/numbers.js';
import { splitRows } from '../../../table/split.js';
import { quoted } from '../../../ui/format.js';
import { checkSize } from './read.js';
import type { MapTable } from './table.js';

/** A decoder puts this in place of bytes that it cannot read. */
const REPLACEMENT_CHARACTER = '\ufffd';
/** Date.parse would also guess at forms such as 3/4/2020, whose meaning differs from country to country. */
const ISO_DATE = /^\d{4}-\d\d-\d\d/;

function failAtCell({ name }: Column, row: number, text: string, expected: string): never {
  throw new Error(`${quoted(name)} of new row ${row + 1} must be ${expected}, not ${quoted(text)}.`);
}

function numberColumn(
  like: Column,
  texts: string[],
  parsed: ParsedNumbers,
  evidence: DecimalEvidence,
): Column {
  const [wordRow] = parsed.wordRows;
  if (wordRow !== undefined) failAtCell(like, wordRow, texts[wordRow], 'a number such as 1234.5');
  const ambiguity = resolveAmbiguousCells(parsed, texts, range(1, texts.length + 1), evidence);
  if (ambiguity && !ambiguity.mark) {
    const { line, text, readings } = ambiguity;
    throw new Error(
      `${quoted(like.name)} of new row ${line} holds ${quoted(text)}, which is ${readings.point} with a decimal ` +
        `point but ${readings.comma} with a decimal comma. Take the mark out, or add a 0 after the decimals.`,
    );
  }
  return { name: like.name, vector: like.vector, values: parsed.values };
}

function dateColumn(like: Column, texts: string[]): Column {
  const values = Float64Array.from(texts, (text, row) => {
    if (isUsualGap(text)) return Number.NaN;
    const time = ISO_DATE.test(text) ? Date.parse(text) : Number.NaN;
    return Number.isNaN(time) ? failAtCell(like, row, text, 'a date such as 2024-12-31') : time;
  });
  return { name: like.name, isDate: true, values };
}

/** A text that spells one of the known levels is that level, which may be a number or a boolean. */
function categoryColumn(name: string, knownLevels: Label[], texts: string[]): Column {
  const levelByText = new Map(knownLevels.map((level) => [cleanCell(String(level)), level]));
  const cells = texts.map((text) => {
    // A spreadsheet writes TRUE for true.
    const level = levelByText.get(text) ?? levelByText.get(text.toLowerCase());
    return level ?? (text === '' ? null : text);
  });
  return toColumn(name, cells, 'category');
}

/** The text's first line names the columns. Each takes the kind of its namesake in `table`, or else is text. */
export function readPastedRows(text: string, table: MapTable): MapTable {
  if (text.includes(REPLACEMENT_CHARACTER)) {
    throw new Error('This text is not UTF-8. Save it as “CSV UTF-8”, or paste its cells.');
  }
  const { rows: textRows, separator } = splitRows(text);
  const lines = textRows.map(({ cells }) => cells);
  const [names, ...rows] = lines.filter((cells) => cells.length > 0);
  if (rows.length === 0) throw new Error('Give a line of column names, and then a line for each row.');
  checkSize(rows.length, () => names.length);
  const ragged = rows.findIndex((cells) => cells.length !== names.length);
  if (ragged >= 0) {
    throw new Error(
      `New row ${ragged + 1} has ${rows[ragged].length} cells, and the first line names ${names.length}.`,
    );
  }

  const namesakes = new Map(table.columns.map((column) => [cleanCell(column.name), column]));
  const given = names.map((name, index) => {
    const texts = rows.map((cells) => cells[index]);
    const like = findColumn(table, name) ?? namesakes.get(name);
    const isNumeric = like && !like.levels && !like.isDate;
    return { name, texts, like, parsed: isNumeric ? parseNumbers(texts) : undefined };
  });
  const provenMarks = new Set(given.flatMap(({ parsed }) => [...(parsed?.provenMarks ?? [])]));
  const columns = given.map(({ name, texts, like, parsed }) => {
    if (!like || like.levels) return categoryColumn(like?.name ?? name, like?.levels ?? [], texts);
    return parsed ? numberColumn(like, texts, parsed, { separator, provenMarks }) : dateColumn(like, texts);
  });
  return { rows: rows.length, columns, form: 'records' };
}
