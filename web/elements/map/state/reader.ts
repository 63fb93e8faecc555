import type { ReactiveControllerHost } from 'lit';
import type { Point } from '../../../plot/frame.js';
import { memo } from '../memo.js';
import { isSameTable, type MapTable, toTable } from '../table/table.js';
import type { MapData, MapProbe } from '../types.js';
import type { Settings } from './settings.js';
import { DEFAULTS, type Values } from './values.js';

type Shown = Pick<Values, 'table'> & Pick<Settings, 'colouring'>;

/** Reads data when it is new, and keeps the table that it has if the cells are the same. */
export function tableReader(property: string): (data?: MapData | null) => MapTable | undefined {
  let last: MapTable | undefined;
  return memo((data) => {
    const table = data === undefined || data === null ? undefined : toTable(data, property);
    if (!table || !last || !isSameTable(table, last)) last = table?.rows ? table : undefined;
    return last;
  });
}

const isIndex = (row: unknown): boolean => Number.isInteger(row) && (row as number) >= 0;
const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((row, at) => row === b[at]);

/** Keeps what the reader has done in step with the data, and with what the page sets. */
export class ReaderState {
  state: Values = DEFAULTS;
  readonly #host: ReactiveControllerHost;
  readonly #onSelect: (selection: number[]) => void;
  /** What the page has set since the last table, and so means for the next. */
  #given: Partial<Values> = {};

  constructor(host: ReactiveControllerHost, onSelect: (selection: number[]) => void) {
    this.#host = host;
    this.#onSelect = onSelect;
  }

  act(patch: Partial<Values>): void {
    const before = this.state.selection;
    this.#change(patch);
    if (this.state.selection !== before) this.#onSelect([...this.state.selection]);
  }

  select(rows: Iterable<number> | undefined): void {
    const selection = Symbol.iterator in Object(rows ?? []) ? [...new Set(rows)] : undefined;
    if (!selection?.every(isIndex))
      throw new Error('“selection” must be an array of row numbers, counted from 0.');
    this.#give({ selection: selection.sort((a, b) => a - b) });
  }

  keep(probe: MapProbe | undefined): void {
    const { row, place } = (probe ?? { row: 0 }) as { row?: number; place?: Point };
    if (place ? !(Number.isFinite(place[0]) && Number.isFinite(place[1])) : !isIndex(row))
      throw new Error('“probe” must be { row } or { place: [x, y] }.');
    this.#give({ probe: probe ?? undefined });
  }

  /** Row numbers and class indices mean nothing in another table. */
  follow(before: Shown, { table, colouring }: Shown, report: (problem: string) => void): void {
    if (colouring !== before.colouring) this.#change({ hiddenColours: [] });
    if (table !== before.table)
      this.act({ selection: [], probe: undefined, hover: undefined, lasso: undefined, ...this.#given });
    if (!table) return;
    this.#given = {};
    const last = this.state.selection.at(-1) ?? 0;
    if (last < table.rows) return;
    report(`“selection” has row ${last}, but the data’s rows go from 0 to ${table.rows - 1}.`);
    this.#change({ selection: [] });
  }

  #give(patch: Partial<Values>): void {
    Object.assign(this.#given, patch);
    this.#change(patch);
  }

  #change({ selection, ...rest }: Partial<Values>): void {
    const isNew = selection && !isSame(selection, this.state.selection);
    this.state = { ...this.state, ...rest, ...(isNew && { selection, firstListed: 0 }) };
    this.#host.requestUpdate();
  }
}
