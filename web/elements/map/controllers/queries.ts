import { type Task, TaskStatus } from '@lit/task';
import type { Islands } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import type { ReactiveControllerHost } from 'lit';
import type { Point } from '../../../plot/frame.js';
import { memo } from '../memo.js';
import { type Background, type BackgroundRequest, computeBackground } from '../model/background.js';
import { askForContrasts, type ColumnContrast, type ContrastRequest } from '../model/contrasts.js';
import { generateRows } from '../model/generated-rows.js';
import { askForNamedIslands, detailAt, type IslandRequest } from '../model/island-names.js';
import { askForIslands, type MapIslands } from '../model/islands.js';
import {
  featureColumnsOfAdded,
  type MappedRow,
  type MappedTable,
  projectTable,
} from '../model/mapped-table.js';
import { askForOutliers } from '../model/outliers.js';
import { askForSimilarRows } from '../model/similar-rows.js';
import { type ProbeTarget, targetOf } from '../state/probe.js';
import type { Answers } from '../state/scene.js';
import type { Settings } from '../state/settings.js';
import type { Values } from '../state/values.js';
import type { RowCells } from '../table/row.js';
import type { MapTable } from '../table/table.js';
import { Query } from './query.js';
import type { WorkerController } from './worker.js';

/** A row's card lists this many of the rows most like it. */
const SIMILAR_ROWS = 5;

/** All that the explorer asks the worker once there is a map. */
export class Queries {
  readonly #background: Query<BackgroundRequest, Background>;
  readonly #added: Query<MapTable, MappedTable>;
  readonly #generatedRow: Query<Point, RowCells>;
  readonly #similarRows: Query<MappedRow, number[]>;
  readonly #outliers: Query<MappedTable, Answers['outliers']>;
  readonly #contrasts: Query<ContrastRequest, ColumnContrast[]>;
  readonly #islands: Query<Pick<IslandRequest, 'drawsRows'>, MapIslands>;
  readonly #districts: Query<IslandRequest, Islands>;
  /** The same subject must be the same object, or the worker would be asked again. */
  readonly #targetOf = memo(targetOf);
  readonly #contrastRequest = memo(contrastRequest);
  readonly #islandRequest = memo(islandRequest);
  readonly #districtRequest = memo(islandRequest);
  #mapped: MappedTable | undefined;
  #target: ProbeTarget | undefined;

  constructor(host: ReactiveControllerHost, worker: WorkerController) {
    this.#background = new Query(host, worker, { ask: computeBackground });
    this.#added = new Query(host, worker, { ask: projectAdded });
    this.#generatedRow = new Query(host, worker, { ask: generateRow, waits: true });
    this.#similarRows = new Query(host, worker, { ask: similarRows, waits: true });
    this.#outliers = new Query(host, worker, { ask: outliers });
    this.#contrasts = new Query(host, worker, { ask: askForContrasts, waits: true });
    this.#islands = new Query(host, worker, { ask: askForIslands });
    this.#districts = new Query(host, worker, { ask: askForNamedIslands, waits: true });
  }

  get tasks(): Task<readonly unknown[], unknown>[] {
    const queries = [
      this.#background,
      this.#added,
      this.#generatedRow,
      this.#similarRows,
      this.#outliers,
      this.#contrasts,
      this.#islands,
      this.#districts,
    ];
    return queries.map(({ task }) => task);
  }

  get isFindingSimilarRows(): boolean {
    return this.#similarRows.task.status === TaskStatus.PENDING && this.#target?.mappedRow !== undefined;
  }

  get answers(): Answers {
    return {
      mapped: this.#mapped,
      target: this.#target,
      // These four stay on show until the next answer replaces them, so that nothing flickers.
      background: this.#background.latestAnswer,
      mappedAdded: this.#added.latestAnswer,
      generatedRow: this.#generatedRow.latestAnswer,
      districts: this.#districts.latestAnswer,
      similarRows: this.#similarRows.answer,
      outliers: this.#outliers.answer,
      contrasts: this.#contrasts.answer,
      islands: this.#islands.answer,
    };
  }

  /** The host calls this before each update, to ask for whatever is to be shown. `scale` is 1 for the whole map. */
  ask(
    mapped: MappedTable | undefined,
    { backgroundRequest, controls }: Settings,
    values: Values,
    scale: number,
  ): void {
    const { added, hover, probe, panel, selection, drawRow } = values;
    this.#mapped = mapped;
    this.#background.set(mapped, backgroundRequest);
    this.#added.set(mapped, added);
    const mappedAdded = this.#added.latestAnswer;

    const target = this.#targetOf(hover ?? probe, mapped, mappedAdded);
    this.#target = target;
    this.#generatedRow.set(mapped, target?.mappedRow ? undefined : target?.place);
    this.#similarRows.set(mapped, target?.mappedRow);

    const tableToRank = { unusual: mapped, add: mappedAdded, about: undefined };
    this.#outliers.set(mapped, panel && tableToRank[panel]);
    this.#contrasts.set(mapped, this.#contrastRequest(selection, Boolean(drawRow)));
    this.#askForIslands(controls.includes('select') ? mapped : undefined, Boolean(drawRow), scale);
  }

  #askForIslands(mapped: MappedTable | undefined, drawsRows: boolean, scale: number): void {
    this.#islands.set(mapped, this.#islandRequest(1, drawsRows));
    const coarsest = this.#islands.answer?.detail ?? Infinity;
    const detail = detailAt(scale, coarsest);
    this.#districts.set(mapped, detail > coarsest ? this.#districtRequest(detail, drawsRows) : undefined);
  }
}

function islandRequest(detail: number, drawsRows: boolean): IslandRequest {
  return { detail, drawsRows };
}

function contrastRequest(selection: readonly number[], drawsRows: boolean): ContrastRequest | undefined {
  return selection.length > 0 ? { selection, drawsRows } : undefined;
}

function similarRows(lab: WorkerLab, mapped: MappedTable, own: MappedRow): Promise<number[]> {
  return askForSimilarRows(lab, mapped, own, SIMILAR_ROWS);
}

async function outliers(
  lab: WorkerLab,
  mapped: MappedTable,
  ranked: MappedTable,
): Promise<Answers['outliers']> {
  return { mapped: ranked, rows: await askForOutliers(lab, mapped, ranked) };
}

async function generateRow(lab: WorkerLab, mapped: MappedTable, place: Point): Promise<RowCells> {
  const [row] = await generateRows(lab, mapped, [place]);
  return row;
}

function projectAdded(
  lab: WorkerLab,
  mapped: MappedTable,
  added: MapTable,
  signal: AbortSignal,
): Promise<MappedTable> {
  const featureColumns = featureColumnsOfAdded(mapped, added);
  return projectTable(lab, { table: added, model: mapped.model, featureColumns }, signal);
}
