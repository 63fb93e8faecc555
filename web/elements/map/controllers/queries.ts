import { type Task, TaskStatus } from '@lit/task';
import type { WorkerLab } from 'initlab/worker';
import type { ReactiveControllerHost } from 'lit';
import type { Point } from '../../../plot/frame.js';
import { counted, quoted } from '../../../ui/format.js';
import { memo } from '../memo.js';
import { type Background, type BackgroundRequest, computeBackground } from '../model/background.js';
import { askForContrasts, type ColumnContrast, type ContrastRequest } from '../model/contrasts.js';
import { generateRows } from '../model/generated-rows.js';
import { askForIslands, type MapIslands } from '../model/islands.js';
import { type MappedRow, type MappedTable, projectTable } from '../model/mapped-table.js';
import { askForOutliers } from '../model/outliers.js';
import { askForSimilarRows } from '../model/similar-rows.js';
import { type ProbeTarget, targetOf } from '../state/probe.js';
import type { Answers } from '../state/scene.js';
import type { Settings } from '../state/settings.js';
import type { Values } from '../state/values.js';
import type { RowCells } from '../table/row.js';
import { findColumn, findParts, givenColumns, type MapTable } from '../table/table.js';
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
  readonly #islands: Query<MappedTable, MapIslands>;
  /** The same subject must be the same object, or the worker would be asked again. */
  readonly #targetOf = memo(targetOf);
  readonly #contrastRequest = memo(contrastRequest);
  #mapped: MappedTable | undefined;
  #target: ProbeTarget | undefined;

  constructor(host: ReactiveControllerHost, worker: WorkerController) {
    this.#background = new Query(host, worker, { ask: computeBackground });
    this.#added = new Query(host, worker, { ask: projectAdded });
    this.#generatedRow = new Query(host, worker, { ask: generateRow, waits: true });
    this.#similarRows = new Query(host, worker, { ask: similarRows, waits: true });
    this.#outliers = new Query(host, worker, { ask: outliers });
    this.#contrasts = new Query(host, worker, { ask: askForContrasts, waits: true });
    this.#islands = new Query(host, worker, { ask: islands });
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
      // These three stay on show until the next answer replaces them, so that nothing flickers.
      background: this.#background.latestAnswer,
      mappedAdded: this.#added.latestAnswer,
      generatedRow: this.#generatedRow.latestAnswer,
      similarRows: this.#similarRows.answer,
      outliers: this.#outliers.answer,
      contrasts: this.#contrasts.answer,
      islands: this.#islands.answer,
    };
  }

  /** The host calls this before each update, to ask for whatever is to be shown. */
  ask(mapped: MappedTable | undefined, { backgroundRequest, controls }: Settings, values: Values): void {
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
    this.#islands.set(mapped, controls.includes('select') ? mapped : undefined);
  }
}

function contrastRequest(selection: readonly number[], drawsRows: boolean): ContrastRequest | undefined {
  return selection.length > 0 ? { selection, drawsRows } : undefined;
}

function islands(
  lab: WorkerLab,
  mapped: MappedTable,
  _: MappedTable,
  signal: AbortSignal,
): Promise<MapIslands> {
  return askForIslands(lab, mapped, signal);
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
  const featureColumns = mapped.featureColumns.map(({ name }) => {
    const column = findColumn(added, name);
    if (!column) throw new Error(`The new rows need a column called ${quoted(name)}, even if it is empty.`);
    return column;
  });
  // A longer vector would otherwise be cut short without a word.
  for (const { name, parts } of givenColumns(mapped.featureColumns).filter(({ isVector }) => isVector)) {
    if (findParts(added, name).length === parts.length) continue;
    throw new Error(`${quoted(name)} of the new rows must have ${counted(parts.length, 'number')}.`);
  }
  return projectTable(lab, { table: added, model: mapped.model, featureColumns }, signal);
}
