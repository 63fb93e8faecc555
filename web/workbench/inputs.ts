// What every result is computed from.

import type { Column } from 'initlab';
import { findColumn } from '../table/columns.js';
import { checkUnambiguous, type OpenTable } from './open/open-table.js';
import { firstGroup } from './predict/groups.js';
import { MAX_CLASSES } from './table/limits.js';
import type { ModelData } from './table/model-data.js';
import type { Choice, DescribedColumn, Feature } from './table/types.js';

/** The open table and the user's choices about it. The page replaces this object, and never changes it. */
export interface Inputs extends Choice {
  table: OpenTable;
  /** A label that holds numbers may stand for either. */
  labelHolds: 'classes' | 'numbers';
  /** The index of the column whose equal rows are held aside together. */
  group?: number;
  standardize: boolean | 'auto';
}

/** What a model is fitted to: a table's features, and the options that say so to the package. */
export interface FeatureSet {
  table: OpenTable;
  features: Feature[];
  options: { columns: string[]; categorical: string[]; standardize: boolean | 'auto' };
}

export function canBeClasses({ distinct }: DescribedColumn): boolean {
  return distinct > 1 && distinct <= MAX_CLASSES;
}

export function canBeNumbers({ isNumeric, kind }: DescribedColumn): boolean {
  return isNumeric && kind !== 'id';
}

export function canBeLabel(column: DescribedColumn): boolean {
  return canBeNumbers(column) || canBeClasses(column);
}

export function labelColumn({ table, label }: Inputs): DescribedColumn | undefined {
  return label === undefined ? undefined : table.columns[label];
}

/** The label as `data` holds it, where an ID keeps its spelling. */
export function labelIn(data: ModelData, inputs: Inputs): Column {
  const column = labelColumn(inputs);
  if (!column) throw new Error('Choose a column first.');
  checkUnambiguous(column);
  return findColumn(data.whole, column.name) ?? column;
}

/** A label holds numbers if it can, unless it has just two values or the role of a category. */
export function withLabel(inputs: Omit<Inputs, 'labelHolds'>, label: number | undefined): Inputs {
  if (label === undefined) return { ...inputs, label, labelHolds: 'classes' };
  const column = inputs.table.columns[label];
  const isCategory = canBeClasses(column) && inputs.roles[label] === 'category';
  const holdsNumbers = canBeNumbers(column) && column.distinct !== 2 && !isCategory;
  return { ...inputs, label, labelHolds: holdsNumbers ? 'numbers' : 'classes' };
}

function firstInputs(table: OpenTable, standardize: Inputs['standardize']): Inputs {
  const declaredLabel = table.columns.findIndex(({ name }) => name === table.label);
  const { roles, label } = table.firstChoice;
  return withLabel(
    { table, roles, standardize, group: firstGroup(table) },
    declaredLabel < 0 ? label : declaredLabel,
  );
}

function haveSameColumns(a: OpenTable, b: OpenTable): boolean {
  return (
    a.columns.length === b.columns.length &&
    a.columns.every(
      ({ name, isNumeric }, index) =>
        name === b.columns[index].name && isNumeric === b.columns[index].isNumeric,
    )
  );
}

/** The same file, read again into the same columns, keeps whatever the user changed. */
export function inputsFor(table: OpenTable, old?: Inputs): Inputs {
  const guess = firstInputs(table, old?.standardize ?? 'auto');
  if (old?.table.file !== table.file || !haveSameColumns(old.table, table)) return guess;
  const oldGuess = firstInputs(old.table, old.standardize);
  const roles = old.roles.map((role, index) => (role === oldGuess.roles[index] ? guess.roles[index] : role));
  const wasLabelGuessed = old.label === oldGuess.label && old.labelHolds === oldGuess.labelHolds;
  return { ...(wasLabelGuessed ? guess : old), table, roles, group: old.group };
}

/** A model that could see its label among the features would learn nothing. */
export function featureSetOf({ table, roles, label, standardize }: Inputs): FeatureSet {
  const features = table.columns
    .map(({ name }, index) => ({ name, index }))
    .filter(({ index }) => roles[index] !== 'unused' && index !== label);
  const columns = features.map(({ name }) => name);
  const categorical = features.filter(({ index }) => roles[index] === 'category').map(({ name }) => name);
  return { table, features, options: { columns, categorical, standardize } };
}

export function areSameFeatures(a: FeatureSet, b: FeatureSet): boolean {
  return a.table === b.table && JSON.stringify(a.options) === JSON.stringify(b.options);
}

/** Whether both predict one label, in one way, from the same features. */
export function areSameTask(a: Inputs, b: Inputs): boolean {
  return (
    a.label === b.label &&
    a.labelHolds === b.labelHolds &&
    a.group === b.group &&
    areSameFeatures(featureSetOf(a), featureSetOf(b))
  );
}
