import type { FileThread } from './files/file-thread.js';
import type { Overview } from './table/overview.js';
import type { Choice, ReadOptions } from './table/types.js';

export interface Source {
  name: string;
  file: Blob;
  credit?: string;
}

export interface OpenTable extends Source, Overview {
  options: ReadOptions;
  thread: FileThread;
}

/** What every result is computed from. It is replaced, never changed. */
export interface Inputs {
  table: OpenTable;
  choice: Choice;
  standardize: boolean;
}

/** Holds the inputs, and tells the page's sections when they change. */
export class Bench {
  #inputs: Inputs | undefined;
  readonly #listeners: (() => void)[] = [];

  get inputs(): Inputs | undefined {
    return this.#inputs;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** The same file, read again into the same columns, keeps what the reader ticked. */
  open(table: OpenTable): void {
    const old = this.#inputs;
    const outline = ({ columns }: OpenTable): string =>
      JSON.stringify(columns.map(({ name, kind }) => [name, kind]));
    const isReread = old?.table.file === table.file && outline(old.table) === outline(table);
    this.#set({
      table,
      choice: isReread ? old.choice : table.firstChoice,
      standardize: old?.standardize ?? true,
    });
    old?.table.thread.close();
  }

  change(changes: Partial<Omit<Inputs, 'table'>>): void {
    if (this.#inputs) this.#set({ ...this.#inputs, ...changes });
  }

  #set(inputs: Inputs): void {
    this.#inputs = inputs;
    for (const listener of this.#listeners) listener();
  }
}

export function areSame(a: Inputs, b: Inputs): boolean {
  const settings = ({ choice, standardize }: Inputs): string =>
    `${choice.features};${choice.label};${standardize}`;
  return a.table === b.table && settings(a) === settings(b);
}
