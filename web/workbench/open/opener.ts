import { proxy } from 'comlink';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { counted } from '../../ui/format.js';
import { bytesOf, takeThread } from '../files/file-thread.js';
import type { FilePreview } from '../files/grid.js';
import { MAX_TABLE_BYTES } from '../table/limits.js';
import type { ReadOptions } from '../table/types.js';
import { Activity } from '../ui/activity.js';
import type { OpenTable, Reading, Source } from './open-table.js';

interface OpenerHooks {
  /** This is asked once another file has been read in full, before it takes the open one's place. */
  mayReplace?(table: OpenTable): Promise<boolean>;
  opened(table: OpenTable): void;
}

/** Holds one open table, which stays open until another has been read and accepted. */
export class Opener implements ReactiveController {
  readonly activity: Activity;
  table: OpenTable | undefined;
  /** The last reading that failed. The user can still see its lines, and change its options. */
  refused: Reading | undefined;
  readonly #hooks: OpenerHooks;

  constructor(host: ReactiveControllerHost, hooks: OpenerHooks) {
    this.activity = new Activity(host);
    this.#hooks = hooks;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.table?.thread.close();
  }

  open({ name, file, credit, label }: Source, options: ReadOptions = {}): Promise<void> {
    if (this.refused?.file !== file) this.refused = undefined;
    return this.activity.run(async ({ signal, report }) => {
      report(`Reading ${name}…`);
      const table = await this.#read({ name, file, credit, label, options }, signal);
      const isAccepted = await this.#isAccepted(table);
      if (!isAccepted || signal.aborted) {
        table.thread.close();
        return;
      }
      this.table?.thread.close();
      this.table = table;
      this.refused = undefined;
      this.#hooks.opened(table);
      return `Read ${name}: ${counted(table.rows, 'row')}.`;
    }, `${name} was not opened.`);
  }

  /** Reads the refused file, or else the open one, with some options changed. */
  reread(changes: ReadOptions): void {
    const reading = this.refused ?? this.table;
    if (reading) this.open(reading, { ...reading.options, ...changes });
  }

  dismiss(): void {
    this.refused = undefined;
    this.activity.stop();
  }

  async #isAccepted(table: OpenTable): Promise<boolean> {
    const isReread = table.file === this.table?.file;
    if (isReread || !this.#hooks.mayReplace) return true;
    return this.#hooks.mayReplace(table);
  }

  async #read(reading: Reading, signal: AbortSignal): Promise<OpenTable> {
    const thread = takeThread();
    const close = (): void => thread.close();
    const show = proxy((filePreview: FilePreview) => {
      reading.filePreview = filePreview;
    });
    signal.addEventListener('abort', close);
    try {
      const bytes = await bytesOf(reading.file, MAX_TABLE_BYTES);
      const pageTable = await thread.call((tasks) => tasks.readTable(bytes, reading.options, show));
      return { ...reading, ...pageTable, thread };
    } catch (error) {
      close();
      this.refused = reading;
      throw error;
    } finally {
      signal.removeEventListener('abort', close);
    }
  }
}
