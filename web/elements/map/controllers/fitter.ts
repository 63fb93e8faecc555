import { Task, TaskStatus } from '@lit/task';
import type {
  Column,
  ColumnTable,
  FitGtmOptions,
  Gtm,
  GtmTraining,
  Matrix,
  Preview,
  StartStage,
} from 'initlab';
import type { ReactiveControllerHost } from 'lit';
import type { Places } from '../../../plot/places.js';
import { cloneable } from '../cloneable.js';
import { featureColumnsFor, forWorker, type MappedTable, projectTable } from '../model/mapped-table.js';
import { onPlane } from '../model/plane.js';
import { givenNames, type MapTable, withoutLabels } from '../table/table.js';
import type { WorkerController } from './worker.js';

export interface MapRequest {
  table?: MapTable;
  /** Without a model, one is fitted. */
  model?: Gtm;
  /** Without these, the package chooses the usable columns. */
  chosenColumns?: Column[];
  options?: FitGtmOptions;
}

export interface Progress {
  text: string;
  /** The share of the work that is done, from 0 to 1. */
  done?: number;
  canStop?: boolean;
}

/** This many rows are shown while the map forms. */
const PREVIEWED_ROWS = 2000;
/** The share of the progress bar that the start takes. */
const START_SHARE = 0.6;
/** Training has no known end, so each iteration leaves this share of what was left of the bar. */
const LEFT_BY_AN_ITERATION = 0.9;
/** The worker waits while the page paints, and a small table's steps are far quicker than a painting. */
const MILLISECONDS_BETWEEN_PREVIEWS = 100;
const STAGE_TEXTS: Record<StartStage, string> = {
  reduce: 'Finding the main directions',
  landmarks: 'Choosing landmarks',
  layout: 'Laying out neighbours',
  sheet: 'Fitting the sheet',
};

/** Fits a map, unless it is given one, and projects the table's rows onto it. */
export class Fitter {
  /** The host sets this before each update. */
  request: MapRequest = {};
  readonly task: Task<readonly unknown[], MappedTable | undefined>;

  readonly #host: ReactiveControllerHost;
  readonly #worker: WorkerController;
  readonly #onFit: (training: GtmTraining) => void;
  #lastFit: { table: MapTable; settingsKey: string; training: GtmTraining } | undefined;
  #progress: Progress | undefined;
  #preview: { table: MapTable; places: Places } | undefined;
  #isStopping = false;

  constructor(
    host: ReactiveControllerHost,
    worker: WorkerController,
    onFit: (training: GtmTraining) => void,
  ) {
    this.#host = host;
    this.#worker = worker;
    this.#onFit = onFit;
    this.task = new Task(host, {
      args: () => [worker.connection, this.request.table, this.request.model, this.#settingsKey],
      task: (_, { signal }) => (worker.connection ? this.#run(signal) : this.mapped),
    });
  }

  /** The latest map of the requested table. */
  get mapped(): MappedTable | undefined {
    const { value } = this.task;
    return value?.table === this.request.table ? value : undefined;
  }

  /** The fit that answers the present request, if one was made. */
  get training(): GtmTraining | undefined {
    const fit = this.#lastFit;
    const { table, model } = this.request;
    const isCurrent = fit && !model && fit.table === table && fit.settingsKey === this.#settingsKey;
    return isCurrent ? fit.training : undefined;
  }

  /** This is set only while there is work in hand. */
  get progress(): Progress | undefined {
    return this.task.status === TaskStatus.PENDING ? this.#progress : undefined;
  }

  /** While a map forms, this says where some of the rows stand. The others are NaN. */
  get preview(): Places | undefined {
    const preview = this.#preview;
    const isCurrent =
      preview && this.task.status === TaskStatus.PENDING && preview.table === this.request.table;
    return isCurrent ? preview.places : undefined;
  }

  /** Ends the fit, and keeps the map as far as it has come. */
  stop(): void {
    this.#isStopping = true;
  }

  refit(): void {
    this.#lastFit = undefined;
    this.task.run();
  }

  /** Columns and options are compared by value, as frameworks make them anew for each render. */
  get #settingsKey(): string {
    const { chosenColumns, options } = this.request;
    return JSON.stringify([chosenColumns?.map(({ name }) => name), options]);
  }

  async #run(signal: AbortSignal): Promise<MappedTable | undefined> {
    const { table, chosenColumns, model: givenModel } = this.request;
    this.#isStopping = false;
    this.#preview = undefined;
    this.#progress = { text: 'Reading the table' };
    if (!table) return undefined;

    const model = givenModel ?? this.training?.model ?? (await this.#fit(table, signal));
    const featureColumns = featureColumnsFor(model, table, chosenColumns);
    const last = this.mapped;
    const isUnchanged =
      last?.model === model && featureColumns.every((column, index) => column === last.featureColumns[index]);
    if (isUnchanged) return last;
    this.#showProgress({ text: 'Placing the rows' });
    return projectTable(await this.#worker.lab(), { table, model, featureColumns }, signal);
  }

  async #fit(table: MapTable, signal: AbortSignal): Promise<Gtm> {
    const { chosenColumns, options } = this.request;
    const settingsKey = this.#settingsKey;
    let shown = { stage: '', time: 0 };
    /** Shows the start of each stage, the first rows, and then a step now and again. Returns whether to go on. */
    const report = (stage: string, text: string, done: number, { rows, positions }: Preview): boolean => {
      const time = performance.now();
      const hasFirstRows = rows !== undefined && this.#preview === undefined;
      if (stage !== shown.stage || hasFirstRows || time - shown.time >= MILLISECONDS_BETWEEN_PREVIEWS) {
        shown = { stage, time };
        if (rows && positions) this.#preview = { table, places: previewPlaces(table.rows, rows, positions) };
        this.#showProgress({ text, done, canStop: true });
      }
      return !this.#isStopping;
    };
    const lab = await this.#worker.lab();
    const { x, columns } = inputToFit(table, chosenColumns ?? embeddingOf(table), options ?? {});
    const training = await lab.fitGtm(x, {
      ...cloneable(options),
      columns,
      signal,
      preview: PREVIEWED_ROWS,
      onStartProgress: (step) => report(step.stage, STAGE_TEXTS[step.stage], START_SHARE * step.done, step),
      onProgress: (step) => {
        const left = (1 - START_SHARE) * LEFT_BY_AN_ITERATION ** step.iteration;
        return report('training', `Training, step ${step.iteration}`, 1 - left, step);
      },
    });
    this.#lastFit = { table, settingsKey, training };
    this.#onFit(training);
    return training.model;
  }

  #showProgress(progress: Progress): void {
    this.#progress = progress;
    this.#host.requestUpdate();
  }
}

/** An embedding already stands for its whole record, so the other columns are left to describe it. */
function embeddingOf({ columns }: MapTable): Column[] | undefined {
  const entries = columns.filter(({ vector }) => vector === 'embedding');
  return entries.length > 0 ? entries : undefined;
}

/** The package chooses the usable columns, unless some are chosen or the page gave arrays of nothing but numbers. */
function inputToFit(
  table: MapTable,
  chosenColumns: Column[] | undefined,
  { groups }: FitGtmOptions,
): { x: ColumnTable; columns?: string[] } {
  const candidates = chosenColumns ?? withoutLabels(table);
  const isAllNumbers = table.form !== 'records' && candidates.every(({ levels }) => !levels);
  const columns = chosenColumns || isAllNumbers ? givenNames(candidates) : undefined;
  // The column of subjects is no feature, but the package must see it.
  const subjects = table.columns.filter((column) => column.name === groups && !candidates.includes(column));
  return { x: forWorker(table.rows, [...candidates, ...subjects]), columns };
}

function previewPlaces(rowCount: number, previewedRows: Int32Array, positions: Matrix): Places {
  const previewed = onPlane(positions).data;
  const data = new Float64Array(2 * rowCount).fill(Number.NaN);
  previewedRows.forEach((row, index) => {
    data[2 * row] = previewed[2 * index];
    data[2 * row + 1] = previewed[2 * index + 1];
  });
  return { rows: rowCount, cols: 2, data };
}
