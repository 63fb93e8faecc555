// Runs in a worker, and does whatever reads or writes a whole file, so that the page never waits for it.

import { expose } from 'comlink';
import { type Column, load } from 'initlab';
import { tableCsv } from '../table/download.js';
import { type PageTable, pageTableOf } from '../table/page-table.js';
import { readTable } from '../table/read.js';
import { type Reread, rereadColumns } from '../table/reread.js';
import type { Feature, FileTable, ReadOptions } from '../table/types.js';
import { type FilePreview, previewOf, readGrid } from './grid.js';
import { readModel, writeModel } from './model-file.js';

/** A thread reads one table, and keeps it for the tasks that need its texts. */
let table: FileTable;

const tasks = {
  /** Loads what a text file needs, while the user is still choosing one. */
  async warmUp(): Promise<void> {
    await Promise.all([import('./text.js'), load()]);
  },
  /** `show` gets the file's lines first, so that they can be seen even if it is then refused. */
  async readTable(
    bytes: Uint8Array,
    options: ReadOptions,
    show: (preview: FilePreview) => void,
  ): Promise<PageTable> {
    const [grid, lab] = await Promise.all([readGrid(bytes, options), load()]);
    await show(previewOf(grid));
    table = readTable(grid, options);
    return pageTableOf(table, lab);
  },
  rereadColumns: (features: Feature[]): Reread => rereadColumns(table, features),
  tableCsv: (results: Column[], fills?: Column[], rows?: number[]): Blob =>
    tableCsv(table, results, fills, rows),
  readModel,
  writeModel,
};

export type Tasks = typeof tasks;

expose(tasks);
