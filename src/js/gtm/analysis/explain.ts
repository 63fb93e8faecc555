// Puts into words what the core finds to set some rows apart.

import type { Call } from '../../call.js';
import { refuse } from '../../input/checks.js';
import { headingsOf } from '../../input/model.js';
import { encodingFields, readOptions } from '../../input/options.js';
import { unwrap } from '../../reply.js';
import type { ModelAndRows } from '../../schema/later-rows.js';
import { copyNewTable } from '../../schema/new-table.js';
import type { NativeTable } from '../../table/native.js';
import type { ModelBase } from '../../types.js';
import type { AnalysisNative, CellCodes, CoreContrast } from './native.js';
import { columnKeysOf, readRowNumbers } from './places.js';
import type { ColumnKey, Contrast, ExplainOptions } from './types.js';

/** A table in the module, with what it takes to speak of its cells. */
export interface WordedTable {
  table: NativeTable;
  rows: number;
  codes: CellCodes;
  /** These two have an entry for each column that the core sees. An entry of a vector has a name of its own. */
  keys: ColumnKey[];
  names?: string[];
}

export function wordedTable({ model, table, rows, cols }: ModelAndRows<ModelBase>): WordedTable {
  const { levels, gapCodes } = model;
  const names = headingsOf(model)?.map(({ name }) => name);
  return { table, rows, codes: { levels, gapCodes }, keys: columnKeysOf(model, cols), names };
}

/** Reads a table as a new model would. */
export function copyWordedTable(call: Call, x: unknown, options: ExplainOptions): WordedTable {
  const { options: encoding, describe, ...copied } = copyNewTable(call, x, options);
  const columnSchemas = unwrap(call.native.inferSchema(copied.table, encoding));
  const gapCodes = columnSchemas.flatMap(({ missing }, column) =>
    missing.map((value) => ({ value, columns: [column] })),
  );
  const model = describe({ seed: 0, standardize: false, notices: [], gapCodes, columnSchemas });
  return wordedTable({ ...copied, model });
}

function phrase(name: string, { kind, share, restShare }: CoreContrast, level: unknown): string {
  const isLacking = share < restShare;
  if (kind === 'level') return `${name}: ${isLacking ? 'not ' : ''}${level}`;
  if (kind === 'gap') return `${name}: ${isLacking ? 'known' : 'missing'}`;
  return `${kind} ${name}`;
}

export function inWords({ codes, keys, names }: WordedTable, found: CoreContrast): Contrast {
  const { column, score, kind, share, restShare } = found;
  const level = codes.levels?.[column]?.[found.level] ?? found.level;
  const text = phrase(names?.[column] ?? `column ${keys[column]}`, found, level);
  return { column: keys[column], score, text, kind, ...(kind === 'level' && { level }), share, restShare };
}

export function explain(
  call: Call<AnalysisNative>,
  x: unknown,
  rows: unknown,
  options?: unknown,
): Contrast[] {
  const { standardize: _, ...fields } = encodingFields;
  const worded = copyWordedTable(call, x, readOptions<ExplainOptions>(options, fields));
  const groups = new Int32Array(worded.rows).fill(-1);
  for (const row of readRowNumbers(rows, worded.rows)) groups[row] = 0;
  if (!groups.includes(-1))
    refuse('invalid-option', 'rows', rows, 'only some of the rows, so that the rest are left to compare');
  const found = unwrap(call.native.explainGroup(worded.codes, worded.table, groups));
  // The best entry of a vector speaks for it.
  const byColumn = new Map<ColumnKey, Contrast>();
  for (const contrast of found.sort((a, b) => b.score - a.score)) {
    const key = worded.keys[contrast.column];
    if (contrast.score > 0 && !byColumn.has(key)) byColumn.set(key, inWords(worded, contrast));
  }
  return [...byColumn.values()];
}
