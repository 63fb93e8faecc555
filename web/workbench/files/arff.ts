// Weka's ARFF: a declaration of each column, and then a line of cells for each row.

import { textRow } from '../../table/split.js';
import type { Declared, Grid, Row } from '../table/types.js';

const DATA_LINE = /^\s*@data\s*(%.*)?$/i;
const QUOTED = String.raw`'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"`;
const ATTRIBUTE = new RegExp(String.raw`^\s*@attribute\s+(${QUOTED}|[^\s{]+)\s*(\{|\w*)`, 'i');
/** Commas and spaces both separate cells, and % begins a comment. */
const CELL_OR_COMMENT = new RegExp(String.raw`${QUOTED}|%.*|[^,\s]+`, 'g');
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const TYPES: Record<string, Declared> = {
  numeric: 'number',
  real: 'number',
  integer: 'number',
  '{': 'category',
  string: 'text',
  date: 'date',
};

function unquoted(token: string): string {
  if (!/^(['"]).*\1$/.test(token)) return token;
  return token.slice(1, -1).replace(/\\(.)/g, (_, character) => ESCAPES[character] ?? character);
}

function rowOn(text: string, line: number): Row {
  const tokens: string[] = text.match(CELL_OR_COMMENT) ?? [];
  if (tokens[0]?.startsWith('{')) throw new Error('It is sparse ARFF. Save it as dense ARFF, or as CSV.');
  return textRow(line, tokens.filter((token) => !token.startsWith('%')).map(unquoted));
}

export function isArff(lines: readonly string[]): boolean {
  return lines.some((line) => DATA_LINE.test(line));
}

/** The @data line stands for the header. */
export function arffGrid(lines: readonly string[]): Grid {
  const headerLine = lines.findIndex((line) => DATA_LINE.test(line)) + 1;
  const attributes = lines.slice(0, headerLine).flatMap((line) => {
    const match = ATTRIBUTE.exec(line);
    return match ? [{ name: unquoted(match[1]), type: TYPES[match[2].toLowerCase()] }] : [];
  });
  const names = attributes.map(({ name }) => name);
  const body = lines
    .slice(headerLine)
    .map((text, index) => rowOn(text, headerLine + 1 + index))
    .filter(({ cells }) => cells.length > 0);
  return {
    rows: [textRow(headerLine, names), ...body],
    options: { headerLine, firstLine: body.at(0)?.line, lastLine: body.at(-1)?.line },
    declared: attributes.map(({ type }) => type),
  };
}
