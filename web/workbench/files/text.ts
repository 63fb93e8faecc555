// From the bytes of a text file to rows of cells.

import { normalizeLines, splitRows } from '../../table/split.js';
import { counted } from '../../ui/format.js';
import { MAX_ROWS } from '../table/limits.js';
import type { Grid, ReadOptions } from '../table/types.js';
import { arffGrid, isArff } from './arff.js';
import { encodingChoices, likelyEncodings } from './encoding.js';
import { jsonGrid } from './json.js';
import { withOrangeHeader } from './orange.js';

/** This leaves room for blank lines and for cells of several lines. */
const MAX_LINES = 3 * MAX_ROWS;
const JSON_OPENING = /^\s*((```|\/\/).*\s*)?(\[\s*[{[]|\{\s*")/;

function gridOf(source: string, chosen: ReadOptions): Grid {
  const text = normalizeLines(source);
  const lines = text.trimEnd().split('\n', MAX_LINES);
  try {
    if (JSON_OPENING.test(text)) return jsonGrid(text);
    if (lines.length === MAX_LINES)
      throw new Error(`It is too long: the limit is ${counted(MAX_ROWS, 'row')}.`);
    if (isArff(lines)) return { ...arffGrid(lines), lines };
  } catch (failure) {
    return { rows: [], lines, options: {}, failure };
  }
  const { rows, separator } = splitRows(source, chosen.separator);
  return withOrangeHeader({ rows, lines, options: { separator } });
}

export function textGrid(bytes: Uint8Array, chosen: ReadOptions): Grid {
  const likely = likelyEncodings(bytes);
  const encoding = chosen.encoding ?? likely.at(0);
  if (!encoding) throw new Error('It is not text. Save the table as CSV or .xlsx, or choose its encoding.');
  const grid = gridOf(new TextDecoder(encoding).decode(bytes), chosen);
  return { ...grid, options: { ...grid.options, encoding }, encodingChoices: encodingChoices(bytes, likely) };
}
