// What every result is computed from.

import type { Gtm } from 'initlab';
import type { FileThread } from './files/file-thread.js';
import type { FilePreview } from './files/grid.js';
import { describeAmbiguity } from './table/decimals.js';
import { MAX_CLASSES } from './table/limits.js';
import type { Overview } from './table/overview.js';
import type { Feature } from './table/records.js';
import type { Cell, Choice, ColumnFacts, ReadOptions, Records } from './table/types.js';

export interface Source {
  name: string;
  file: Blob;
  credit?: string;
  /** The column to predict, if it is known better than it can be guessed. */
  label?: string;
}

/** A file, with the user's options for it and whatever could be seen of it. */
export interface Reading extends Source {
  options: ReadOptions;
  filePreview?: FilePreview;
}

export interface OpenTable extends Reading, Overview {
  thread: FileThread;
}

/** It is replaced, never changed. */
export interface Inputs extends Choice {
  table: OpenTable;
  /** A label that holds numbers may stand for either. */
  labelHolds: 'classes' | 'numbers';
  standardize: boolean | 'auto';
}

/** What a model is fitted to: a table's features, and the options that say so to the package. */
export interface FeatureSet {
  table: OpenTable;
  features: Feature[];
  options: { columns: string[]; categorical: string[]; standardize: boolean | 'auto' };
}

/** A fitted map, and what it was fitted to. */
export interface FittedMap {
  featureSet: FeatureSet;
  records: Records;
  model: Gtm;
}

export const canBeClasses = ({ distinct }: ColumnFacts): boolean => distinct > 1 && distinct <= MAX_CLASSES;
export const canBeNumbers = ({ isNumeric, kind }: ColumnFacts): boolean => isNumeric && kind !== 'id';
export const canBeLabel = (column: ColumnFacts): boolean => canBeNumbers(column) || canBeClasses(column);

export function withLabel(inputs: Omit<Inputs, 'labelHolds'>, label: number | undefined): Inputs {
  const column = inputs.table.columns[label ?? -1];
  const isCategory = column && canBeClasses(column) && inputs.roles[label ?? -1] === 'category';
  const holdsNumbers = column && canBeNumbers(column) && column.distinct !== 2 && !isCategory;
  return { ...inputs, label, labelHolds: holdsNumbers ? 'numbers' : 'classes' };
}

function firstInputs(table: OpenTable, standardize: Inputs['standardize']): Inputs {
  const named = table.columns.findIndex(({ name }) => name === table.label);
  const { roles, label } = table.firstChoice;
  return withLabel({ table, roles, standardize }, named < 0 ? label : named);
}

/** The same file, read again into the same columns, keeps whatever the user changed. */
export function inputsFor(table: OpenTable, old?: Inputs): Inputs {
  const outline = ({ columns }: OpenTable): string =>
    JSON.stringify(columns.map(({ name, isNumeric }) => [name, isNumeric]));
  const fresh = firstInputs(table, old?.standardize ?? 'auto');
  if (old?.table.file !== table.file || outline(old.table) !== outline(table)) return fresh;
  const guessed = firstInputs(old.table, old.standardize);
  const roles = old.roles.map((role, place) => (role === guessed.roles[place] ? fresh.roles[place] : role));
  const isGuessed = old.label === guessed.label && old.labelHolds === guessed.labelHolds;
  return { ...(isGuessed ? fresh : old), table, roles };
}

/** A model that could see its label among the features would learn nothing. */
export function featureSetOf({ table, roles, label, standardize }: Inputs): FeatureSet {
  const features = table.columns.flatMap(({ name }, place) =>
    roles[place] === 'unused' || place === label ? [] : [{ name, place }],
  );
  const namesOf = (some: Feature[]): string[] => some.map(({ name }) => name);
  const categorical = namesOf(features.filter(({ place }) => roles[place] === 'category'));
  return { table, features, options: { columns: namesOf(features), categorical, standardize } };
}

export function areSameFeatures(a: FeatureSet, b: FeatureSet): boolean {
  return a.table === b.table && JSON.stringify(a.options) === JSON.stringify(b.options);
}

export function areSameTask(a: Inputs, b: Inputs): boolean {
  return (
    a.label === b.label && a.labelHolds === b.labelHolds && areSameFeatures(featureSetOf(a), featureSetOf(b))
  );
}

function checkSettled({ name, ambiguity }: ColumnFacts): void {
  if (ambiguity && !ambiguity.mark) throw new Error(describeAmbiguity(name, ambiguity));
}

/** Each row's label, or null where it has none. */
export function labelsIn(records: Records, { table, label }: Inputs): Cell[] {
  const column = table.columns[label ?? -1];
  if (!column) throw new Error('Choose a column first.');
  checkSettled(column);
  return records.map((record) => record[column.name]);
}

/** All of the table's cells, with the features as a model takes them. */
export async function recordsFor(table: OpenTable, features: Feature[]): Promise<Records> {
  if (features.length === 0)
    throw new Error('No column is a feature. Give at least one the role Number or Category.');
  for (const { place } of features) checkSettled(table.columns[place]);
  return table.thread.call((tasks) => tasks.records(features));
}
