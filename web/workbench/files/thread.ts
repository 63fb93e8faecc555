// Runs in a worker: whatever reads or writes a whole file, so that the page never waits for it.

import { expose } from 'comlink';
import { readModel, writeModel } from '../saved/model-file.js';
import { type Overview, overviewOf } from '../table/overview.js';
import { readTable } from '../table/read.js';
import { type Feature, recordsOf } from '../table/records.js';
import type { ReadOptions, Records, Table } from '../table/types.js';
import { type ResultColumn, writeTable } from '../table/write.js';
import { type FilePreview, previewOf, readGrid } from './grid.js';

let table: Table;

const tasks = {
  /** `show` gets the file's lines first, so that they can be seen even if it is then refused. */
  async readTable(
    bytes: Uint8Array,
    options: ReadOptions,
    show: (seen: FilePreview) => void,
  ): Promise<Overview> {
    const grid = await readGrid(bytes, options);
    await show(previewOf(grid));
    table = readTable(grid, options);
    return overviewOf(table);
  },
  records: (features: Feature[]): Records => recordsOf(table, features),
  writeTable: (results: ResultColumn[], fills?: ResultColumn[]): Blob => writeTable(table, results, fills),
  readModel,
  writeModel,
};

export type Tasks = typeof tasks;

expose(tasks);
