import { Task, TaskStatus } from '@lit/task';
import type { WorkerLab } from 'initlab/worker';
import type { ReactiveControllerHost } from 'lit';
import type { Point } from '../../plot/frame.js';
import { quoted } from '../../ui/format.js';
import { type Atlas, placeTable } from './atlas/atlas.js';
import { type Backdrop, type BackdropRequest, surveyBackdrop } from './atlas/backdrop.js';
import { generate } from './atlas/generate.js';
import { type Cells, findColumn, type Table } from './table/table.js';
import type { Thread } from './thread.js';

/** What the reader wants to know at present. */
export interface Asked {
  atlas?: Atlas;
  backdrop?: BackdropRequest;
  added?: Table;
  /** The empty place that is pointed at. */
  place?: Point;
}

/** One question to the worker, asked again when its subject changes. An answer counts only for its own map. */
class Question<Subject, Answer> {
  readonly task: Task<readonly unknown[], { atlas: Atlas; answer: Answer } | undefined>;
  readonly #atlas: () => Atlas | undefined;

  constructor(
    host: ReactiveControllerHost,
    thread: Thread,
    atlas: () => Atlas | undefined,
    subject: () => Subject | undefined,
    ask: (lab: WorkerLab, atlas: Atlas, subject: Subject, signal: AbortSignal) => Promise<Answer>,
  ) {
    this.#atlas = atlas;
    this.task = new Task(host, {
      args: () => [thread.session, atlas(), subject()],
      task: async (_, { signal }) => {
        const map = atlas();
        const about = subject();
        if (!thread.session || !map || !about) return undefined;
        return { atlas: map, answer: await ask(await thread.lab(), map, about, signal) };
      },
    });
  }

  get answer(): Answer | undefined {
    const { value } = this.task;
    return value && value.atlas === this.#atlas() ? value.answer : undefined;
  }
}

export class Questions {
  asked: Asked = {};
  readonly backdrop: Question<BackdropRequest, Backdrop>;
  readonly added: Question<Table, Atlas>;
  readonly generated: Question<Point, Cells>;
  #place: Point | undefined;

  constructor(host: ReactiveControllerHost, thread: Thread) {
    const atlas = (): Atlas | undefined => this.asked.atlas;
    this.backdrop = new Question(host, thread, atlas, () => this.asked.backdrop, surveyBackdrop);
    this.added = new Question(host, thread, atlas, () => this.asked.added, placeAdded);
    this.generated = new Question(host, thread, atlas, () => this.#nextPlace(), generateOne);
  }

  get tasks(): Task<readonly unknown[], unknown>[] {
    return [this.backdrop, this.added, this.generated].map(({ task }) => task);
  }

  /** The pointer moves faster than the worker answers, so the places in between are skipped. */
  #nextPlace(): Point | undefined {
    if (this.generated.task.status !== TaskStatus.PENDING) this.#place = this.asked.place;
    return this.#place;
  }
}

async function generateOne(lab: WorkerLab, atlas: Atlas, place: Point): Promise<Cells> {
  return (await generate(lab, atlas, [place]))[0];
}

function placeAdded(
  lab: WorkerLab,
  { model, features }: Atlas,
  added: Table,
  signal: AbortSignal,
): Promise<Atlas> {
  const columns = features.map(({ name }) => {
    const column = findColumn(added, name);
    if (!column) throw new Error(`The new rows need a column called ${quoted(name)}, even if it is empty.`);
    return column;
  });
  return placeTable(lab, model, added, columns, signal);
}
