import type { Messages } from '../controllers/messages.js';
import type { Store } from '../controllers/store.js';
import { type Dataset, toDataset } from './dataset.js';
import type { FigureData } from './figure-data.js';
import { parsePoints } from './points-attribute.js';
import { type DataRules, noTablePatch, ownTablePatch } from './rules.js';
import type { DataValues } from './values.js';

const TITLE = 'Own data';

/** Reads the page's own table, from `data` or from `points`, into a figure's store. The later of the two holds. */
export class OwnTable<Values extends DataValues> {
  readonly #rules: DataRules<Values>;
  readonly #store: Store<Values>;
  readonly #messages: Messages;
  #data: FigureData | undefined;
  #points: string | null | undefined;

  constructor(rules: DataRules<Values>, store: Store<Values>, messages: Messages) {
    this.#rules = rules;
    this.#store = store;
    this.#messages = messages;
  }

  get data(): FigureData | undefined {
    return this.#data;
  }

  /** Throws, and changes nothing, if the table is bad. */
  set data(data: FigureData | null | undefined) {
    const dataset = data ? toDataset(TITLE, data) : undefined;
    // A framework may hand over an equal table at each render, which must not drop the reader's edits.
    const isCopy = data !== this.#data && JSON.stringify(dataset) === JSON.stringify(this.#store.current.own);
    this.#data = data || undefined;
    if (isCopy || !(dataset || this.#store.current.own)) return;
    // `data` is a change by itself: an attribute that is set after it acts on the new table.
    this.#store.dispatch({ type: 'end-batch' });
    this.#show(dataset);
    this.#store.dispatch({ type: 'end-batch' });
  }

  get points(): string | null | undefined {
    return this.#points;
  }

  /** Bad points are reported, as an attribute has no caller to throw to. */
  set points(text: string | null | undefined) {
    const hadTable = this.#data !== undefined || typeof this.#points === 'string';
    this.#points = text;
    this.#messages.attempt('points', () => {
      if (text === undefined || text === null) {
        this.#data = undefined;
        if (hadTable) this.#show(undefined);
        return;
      }
      const { note, ...data } = parsePoints(String(text), this.#rules.isMap);
      const dataset = toDataset(TITLE, data, note);
      this.#data = data;
      this.#show(dataset);
    });
  }

  #show(dataset: Dataset | undefined): void {
    const { state } = this.#store;
    const patch = dataset ? ownTablePatch(this.#rules, state, dataset) : noTablePatch(this.#rules, state);
    this.#store.dispatch({ type: 'page', patch, clearsHistory: true });
  }
}
