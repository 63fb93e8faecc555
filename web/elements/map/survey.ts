import { Task } from '@lit/task';
import { range } from 'd3-array';
import type { FitGtmOptions, Gtm, GtmTraining, Table as Input, Matrix } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import type { ReactiveControllerHost } from 'lit';
import type { Places } from '../../plot/places.js';
import { type Atlas, inputOf, onPlane, placeTable } from './atlas/atlas.js';
import type { Column } from './table/column.js';
import { asGiven, cellsOf, columnCalled, findColumn, type Table, unlabelled } from './table/table.js';
import type { Thread } from './thread.js';

/** What to map. Without a model, the survey fits one. */
export interface Commission {
  table?: Table;
  model?: Gtm;
  features?: Column[];
  options?: FitGtmOptions;
}

export interface Progress {
  text: string;
  /** From 0 to 1. */
  done?: number;
  canStop?: boolean;
}

const PREVIEWED_ROWS = 2000;
/** The share of the bar that the start takes. Training has no known end, and closes in on the rest. */
const START_SHARE = 0.6;
const STAGE_WORDS = {
  reduce: 'Finding the main directions',
  landmarks: 'Choosing landmarks',
  layout: 'Laying out neighbours',
  sheet: 'Fitting the sheet',
};

/** Fits a map if it must, and places the rows on it. */
export class Survey {
  readonly task: Task<readonly unknown[], Atlas | undefined>;
  progress: Progress | undefined;
  /** Where some of the rows stand while the map forms. The others are NaN. */
  preview: { table: Table; places: Places } | undefined;

  readonly #host: ReactiveControllerHost;
  readonly #onFit: (training: GtmTraining) => void;
  #commission: Commission = {};
  #fit: { table: Table; recipe: string; training: GtmTraining } | undefined;
  #isStopping = false;

  constructor(host: ReactiveControllerHost, thread: Thread, onFit: (training: GtmTraining) => void) {
    this.#host = host;
    this.#onFit = onFit;
    this.task = new Task(host, {
      args: () => [thread.session, this.#commission.table, this.#commission.model, this.#recipe],
      task: (_, { signal }) => (thread.session ? this.#run(thread, signal) : this.atlas),
    });
  }

  set commission(commission: Commission) {
    this.#commission = commission;
  }

  /** The last map of the present table. */
  get atlas(): Atlas | undefined {
    const { value } = this.task;
    return value?.table === this.#commission.table ? value : undefined;
  }

  /** The survey's own fit of what it is now asked to map. */
  get training(): GtmTraining | undefined {
    const fit = this.#fit;
    const { table, model } = this.#commission;
    return !model && fit?.table === table && fit?.recipe === this.#recipe ? fit.training : undefined;
  }

  /** Keeps the map as far as it has come. */
  stop(): void {
    this.#isStopping = true;
  }

  refit(): void {
    this.#fit = undefined;
    this.task.run();
  }

  get #recipe(): string {
    return JSON.stringify([this.#commission.features?.map(({ name }) => name), this.#commission.options]);
  }

  async #run(thread: Thread, signal: AbortSignal): Promise<Atlas | undefined> {
    const { table, features, model: given } = this.#commission;
    [this.#isStopping, this.preview, this.progress] = [false, undefined, { text: 'Reading the table' }];
    if (!table) return undefined;
    const model = given ?? (this.training ?? (await this.#train(thread, table, signal))).model;
    const last = this.atlas;
    const read = featuresFor(model, table, features);
    if (last?.model === model && read.every((column, at) => column === last.features[at])) return last;
    this.#show({ text: 'Placing the rows' });
    return placeTable(await thread.lab(), model, table, read, signal);
  }

  async #train(thread: Thread, table: Table, signal: AbortSignal): Promise<GtmTraining> {
    const { features, options } = this.#commission;
    const recipe = this.#recipe;
    const report = (
      progress: Progress,
      { rows, positions }: { rows?: Int32Array; positions?: Matrix },
    ): boolean => {
      if (rows && positions) this.preview = { table, places: scattered(table.count, rows, positions) };
      this.#show({ ...progress, canStop: true });
      return !this.#isStopping;
    };
    const lab: WorkerLab = await thread.lab();
    const { input, columns } = inputToFit(table, features);
    const training = await lab.fitGtm(input, {
      ...options,
      columns,
      signal,
      preview: PREVIEWED_ROWS,
      onStartProgress: (step) =>
        report({ text: STAGE_WORDS[step.stage], done: START_SHARE * step.done }, step),
      onProgress: (step) =>
        report(
          { text: `Training, step ${step.iteration}`, done: 1 - (1 - START_SHARE) * 0.9 ** step.iteration },
          step,
        ),
    });
    this.#fit = { table, recipe, training };
    this.#onFit(training);
    return training;
  }

  #show(progress: Progress): void {
    this.progress = progress;
    this.#host.requestUpdate();
  }
}

/** Given records and no columns, the package chooses the usable ones. */
function inputToFit(table: Table, chosen?: Column[]): { input: Input; columns?: string[] } {
  const features = chosen ?? unlabelled(table);
  if (!chosen && (table.form === 'records' || features.some(({ levels }) => levels))) {
    const asRecords: Table = { ...table, form: 'records' };
    return { input: range(table.count).map((row) => asGiven(asRecords, cellsOf(row))) };
  }
  const columns = table.form === 'bare arrays' ? undefined : features.map(({ name }) => name);
  return { input: inputOf(features, table.count), columns };
}

function featuresFor({ columns }: Gtm, table: Table, chosen?: Column[]): Column[] {
  const isByName = table.form !== 'bare arrays' || columns?.every((name) => findColumn(table, name));
  return columns && isByName
    ? columns.map((name) => columnCalled(table, name))
    : (chosen ?? unlabelled(table));
}

function scattered(count: number, rows: Int32Array, positions: Matrix): Places {
  const data = new Float64Array(2 * count).fill(Number.NaN);
  const some = onPlane(positions).data;
  rows.forEach((row, at) => {
    data.set(some.subarray(2 * at, 2 * at + 2), 2 * row);
  });
  return { rows: count, cols: 2, data };
}
