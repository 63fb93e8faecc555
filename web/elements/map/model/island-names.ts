// The names that the package gives to islands, and where on the map each belongs.

import type { Column, Islands } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import type { Point } from '../../../plot/frame.js';
import type { Places } from '../../../plot/places.js';
import { findColumn } from '../../../table/columns.js';
import { isNumber } from '../../../table/numbers.js';
import { memoFor } from '../memo.js';
import { comparableColumns } from './contrasts.js';
import { forWorker, type MappedTable, modelInput } from './mapped-table.js';

export interface IslandName {
  /** The most telling is first. */
  phrases: string[];
  centre: Point;
  /** The heights on the map of its highest and lowest rows. */
  top: number;
  bottom: number;
  /** How many of its rows are on show. */
  size: number;
}

export interface IslandRequest {
  detail: number;
  /** The page's drawing of a row stands for its features, so they then name nothing. */
  drawsRows: boolean;
}

/** This is the package's limit. */
const GREATEST_DETAIL = 10;

/** Without a schema, which `namedBy` does not take, the package refuses numbers that are written as text. */
const holdsNumerals = memoFor(({ levels = [] }: Column) =>
  levels.some((level) => typeof level === 'string' && isNumber(level)),
);

/** The detail doubles each time that the scale does. */
export function detailAt(scale: number, wholeMapDetail: number): number {
  return Math.min(GREATEST_DETAIL, wholeMapDetail * 2 ** Math.floor(Math.log2(scale)));
}

/** Any column that could explain a selection may name an island, whether or not it is a feature. */
export async function askForNamedIslands(
  lab: WorkerLab,
  mapped: MappedTable,
  { detail, drawsRows }: IslandRequest,
  signal: AbortSignal,
): Promise<Islands> {
  const { x, columns } = modelInput(mapped);
  const options = { columns, positions: mapped.projection.positions, detail, signal };
  const naming = comparableColumns(mapped, drawsRows).filter((column) => !holdsNumerals(column));
  if (naming.length === 0) {
    const { labels, islands } = await lab.islands(mapped.model, x, options);
    return { labels, islands: islands.map((island) => ({ ...island, contrasts: [] })) };
  }
  const others = naming.filter(({ name }) => !findColumn(x, name));
  const namedBy = naming.map(({ name }) => name);
  return lab.islands(mapped.model, forWorker(x.rows, [...x.columns, ...others]), { ...options, namedBy });
}

/** Gives the names of the islands that have most of their rows on show, largest first. */
export function shownNames(
  found: Islands | undefined,
  places: Places | undefined,
  isShown: (row: number) => boolean,
): IslandName[] {
  if (!found || !places) return [];
  const names = found.islands.map(({ contrasts, centre: [x, y = 0] }): IslandName => {
    const phrases = contrasts.map(({ text }) => text);
    return { phrases, centre: [x, y], top: y, bottom: y, size: 0 };
  });
  found.labels.forEach((island, row) => {
    if (island < 0 || !isShown(row)) return;
    const name = names[island];
    name.size += 1;
    name.top = Math.max(name.top, places.data[2 * row + 1]);
    name.bottom = Math.min(name.bottom, places.data[2 * row + 1]);
  });
  return names
    .filter(({ phrases, size }, island) => phrases.length > 0 && 2 * size > found.islands[island].size)
    .sort((a, b) => b.size - a.size);
}
