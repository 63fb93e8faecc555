import { Task, TaskStatus } from '@lit/task';
import type { WorkerLab } from 'initlab/worker';
import type { ReactiveControllerHost } from 'lit';
import type { MappedTable } from '../model/mapped-table.js';
import type { WorkerController } from './worker.js';

export interface QueryOptions<Subject, Answer> {
  ask(lab: WorkerLab, mapped: MappedTable, subject: Subject, signal: AbortSignal): Promise<Answer>;
  /**
   * A new subject waits for the answer in hand, and does not abort it. This suits a pointer, which moves faster than
   * the worker answers: the subjects in between are skipped.
   */
  waits?: boolean;
}

interface Result<Subject, Answer> {
  mapped: MappedTable;
  subject: Subject;
  answer: Answer;
}

/** One question to the worker about a map, which is asked again when the map or the subject changes. */
export class Query<Subject, Answer> {
  readonly task: Task<readonly unknown[], Result<Subject, Answer> | undefined>;
  readonly #waits: boolean;
  #mapped: MappedTable | undefined;
  #wanted: Subject | undefined;
  #asked: Subject | undefined;

  constructor(
    host: ReactiveControllerHost,
    worker: WorkerController,
    { ask, waits = false }: QueryOptions<Subject, Answer>,
  ) {
    this.#waits = waits;
    this.task = new Task(host, {
      args: () => [worker.connection, this.#mapped, this.#asked],
      task: async (_, { signal }) => {
        const mapped = this.#mapped;
        const subject = this.#asked;
        if (!worker.connection || !mapped || !subject) return undefined;
        return { mapped, subject, answer: await ask(await worker.lab(), mapped, subject, signal) };
      },
    });
  }

  /** The host calls this before each update. */
  set(mapped: MappedTable | undefined, subject: Subject | undefined): void {
    const mustWait = this.#waits && this.task.status === TaskStatus.PENDING && mapped === this.#mapped;
    this.#mapped = mapped;
    this.#wanted = subject;
    if (!mustWait) this.#asked = subject;
  }

  /** The answer for the present map and subject. */
  get answer(): Answer | undefined {
    return this.task.value?.subject === this.#wanted ? this.latestAnswer : undefined;
  }

  /** The latest answer for the present map, which may be about an earlier subject. */
  get latestAnswer(): Answer | undefined {
    const result = this.task.value;
    return result && result.mapped === this.#mapped ? result.answer : undefined;
  }
}
