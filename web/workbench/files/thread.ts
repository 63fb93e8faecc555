// Runs in a worker: whatever reads or writes a whole file, so that the page never waits for it.

import { type Model, restore, save } from 'initlab';
import { type Overview, overviewOf } from '../table/overview.js';
import { readTable } from '../table/read.js';
import { select } from '../table/select.js';
import type { ReadOptions, RowRequest, Selection, Table } from '../table/types.js';
import { type ResultColumn, writeResults } from '../table/write.js';

let table: Table;

const tasks = {
  async readTable(file: Blob, options: ReadOptions): Promise<Overview> {
    table = await readTable(file, options);
    return overviewOf(table);
  },
  select: (request: RowRequest): Selection => select(table, request),
  review: (request: RowRequest): string[] => select(table, request).warnings,
  writeResults: (request: RowRequest, results: ResultColumn[]): Blob => writeResults(table, request, results),
  readModel: async (file: Blob): Promise<Model> => restore(await file.text()),
  writeModel: (model: Model): Blob => new Blob([save(model)], { type: 'application/json' }),
};

export type Tasks = typeof tasks;

export interface Question {
  id: number;
  task: keyof Tasks;
  args: unknown[];
}

export type Answer = { id: number; value: unknown } | { id: number; failure: string };

self.onmessage = async ({ data: { id, task, args } }: MessageEvent<Question>) => {
  try {
    const value = await Reflect.apply(tasks[task], undefined, args);
    self.postMessage({ id, value } satisfies Answer, {
      transfer: task === 'select' ? [value.x.data.buffer] : [],
    });
  } catch (error) {
    self.postMessage({ id, failure: (error as Error).message } satisfies Answer);
  }
};
