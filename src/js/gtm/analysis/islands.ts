// Finds the islands that a table's rows form on a map, and names them.

import type { Call } from '../../call.js';
import { between, refuse } from '../../input/checks.js';
import { matrix } from '../../input/model.js';
import { columns, readOptions } from '../../input/options.js';
import { unwrap } from '../../reply.js';
import { copyTable } from '../../table/copy.js';
import { readGtmAndRows } from '../model.js';
import type { GtmNative } from '../native.js';
import { copyWordedTable, inWords, wordedTable } from './explain.js';
import type { AnalysisNative } from './native.js';
import type { Contrast, Islands, IslandsOptions } from './types.js';

const optionFields = {
  columns,
  detail: between(0.25, 10),
  namedBy: columns,
  positions: matrix,
};

/** A name that a larger island has taken gets a number. */
function nameIslands(contrasts: Contrast[][]): string[] {
  if (contrasts.length === 1) return ['Mainland'];
  const uses = new Map<string, number>();
  return contrasts.map((own) => {
    const name = own.map(({ text }) => text).join(', ') || 'Island';
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use > 1 ? `${name} (${use})` : name;
  });
}

export function islands(
  call: Call<GtmNative & AnalysisNative>,
  given: unknown,
  x: unknown,
  options?: unknown,
): Islands {
  const { detail = 1, namedBy, ...read } = readOptions<IslandsOptions>(options, optionFields);
  const copied = readGtmAndRows(call, given, x, read);
  const { model, table, rows } = copied;
  const worded = namedBy ? copyWordedTable(call, x, { columns: namedBy }) : wordedTable(copied);
  // The core takes a table over, and naming needs it again.
  const positions = read.positions ?? unwrap(call.native.project(model, call.own(table.copy()))).positions;
  const { cols, data } = positions;
  if (positions.rows !== rows || cols !== model.latent.cols)
    refuse(
      'invalid-option',
      'positions',
      positions,
      `a matrix of ${rows} × ${model.latent.cols}, as from project`,
    );

  const { labels, centralRows } = unwrap(
    call.native.findIslands(copyTable(call, 'positions', positions).table, detail),
  );
  // Nothing sets a lone island apart but the few rows at sea.
  const descriptions =
    centralRows.length === 1 ? [[]] : unwrap(call.native.describeGroups(worded.codes, worded.table, labels));
  const contrasts = descriptions.map((terms) => terms.map((term) => inWords(worded, term)));
  const names = nameIslands(contrasts);
  const found = Array.from(centralRows, (row, island) => ({
    size: 0,
    centre: [...data.subarray(row * cols, (row + 1) * cols)],
    name: names[island],
    contrasts: contrasts[island],
  }));
  for (const island of labels) if (island >= 0) found[island].size++;
  return { labels, islands: found };
}
