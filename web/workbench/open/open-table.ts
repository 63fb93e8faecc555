import type { FileThread } from '../files/file-thread.js';
import type { FilePreview } from '../files/grid.js';
import { type ModelData, modelDataOf } from '../table/model-data.js';
import { describeAmbiguity } from '../table/numeric.js';
import type { PageTable } from '../table/page-table.js';
import type { DescribedColumn, Feature, ReadOptions } from '../table/types.js';

/** A file that the user has brought, or a sample. */
export interface Source {
  name: string;
  file: Blob;
  credit?: string;
  /** The column that a sample is meant to predict. */
  label?: string;
}

/** A file, with the user's options for it and whatever could be seen of it. */
export interface Reading extends Source {
  options: ReadOptions;
  filePreview?: FilePreview;
}

export interface OpenTable extends Reading, PageTable {
  thread: FileThread;
}

/** Nothing runs on a column until its decimal mark is known. */
export function checkUnambiguous({ name, ambiguity }: DescribedColumn): void {
  if (ambiguity && !ambiguity.mark) throw new Error(describeAmbiguity(name, ambiguity));
}

export async function dataFor(table: OpenTable, features: Feature[]): Promise<ModelData> {
  if (features.length === 0) {
    throw new Error('No column is used. Give at least one the role Number or Category.');
  }
  for (const { index } of features) checkUnambiguous(table.columns[index]);
  const respelt = await table.thread.call((tasks) => tasks.respeltColumns(features));
  return modelDataOf(table, features, respelt);
}
