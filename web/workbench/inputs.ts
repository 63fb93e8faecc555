// What every result is computed from.

import type { Column, ColumnOverrides, Role, SchemaOverrides } from 'initlab';
import { findColumn } from '../table/columns.js';
import { checkUnambiguous, type OpenTable } from './open/open-table.js';
import { MAX_CLASSES } from './table/limits.js';
import type { ModelData } from './table/model-data.js';
import type { DescribedColumn, Feature, JudgedColumn } from './table/types.js';

/** The open table and the user's choices about it. The page replaces this object, and never changes it. */
export interface Inputs {
  table: OpenTable;
  /** A role for each column. The label keeps its role, but is no feature while it is the label. */
  roles: Role[];
  /** The index of the label's column. */
  label?: number;
  /** A label that holds numbers may stand for either. */
  labelHolds: 'classes' | 'numbers';
  /** The indices of the columns that order the rows and that group them. The package looks for each, unless it is false. */
  time?: number | false;
  group?: number | false;
  standardize: boolean | 'auto';
}

/** What a model is fitted to: a table's features, and the options that say so to the package. */
export interface FeatureSet {
  table: OpenTable;
  features: Feature[];
  options: {
    columns: string[];
    schema: SchemaOverrides;
    standardize: boolean | 'auto';
  };
}

export function canBeClasses({ distinct, isDate }: DescribedColumn): boolean {
  return distinct > 1 && distinct <= MAX_CLASSES && !isDate;
}

export function canBeNumbers({ format: { type } }: DescribedColumn): boolean {
  return type === 'number' || type === 'time';
}

export function canBeLabel(column: JudgedColumn): boolean {
  return canBeNumbers(column) || canBeClasses(column) || column.judged.task === 'classes';
}

export function labelColumn({ table, label }: Inputs): JudgedColumn | undefined {
  return label === undefined ? undefined : table.columns[label];
}

/** The label as `data` holds it. */
export function labelIn(data: ModelData, inputs: Inputs): Column {
  const column = labelColumn(inputs);
  if (!column) throw new Error('Choose a column first.');
  checkUnambiguous(column, inputs.table.lines);
  return findColumn(data.whole, column.name) ?? column;
}

/** The package says whether a label holds classes or numbers, unless the user has made it a category. */
export function withLabel(inputs: Omit<Inputs, 'labelHolds'>, label: number | undefined): Inputs {
  const holdsNumbers =
    label !== undefined &&
    inputs.roles[label] !== 'category' &&
    inputs.table.columns[label].judged.task === 'number';
  return { ...inputs, label, labelHolds: holdsNumbers ? 'numbers' : 'classes' };
}

function firstInputs(table: OpenTable, standardize: Inputs['standardize']): Inputs {
  const sampleLabel = table.columns.findIndex(({ name }) => name === table.label);
  const roles = table.columns.map(({ judged }) => judged.role);
  return withLabel({ table, roles, standardize }, sampleLabel < 0 ? table.target : sampleLabel);
}

function haveSameColumns(a: OpenTable, b: OpenTable): boolean {
  return (
    a.columns.length === b.columns.length &&
    a.columns.every(({ name }, index) => name === b.columns[index].name)
  );
}

/** The same file, read again into the same columns, keeps whatever the user changed and its cells still allow. */
export function inputsFor(table: OpenTable, old?: Inputs): Inputs {
  const guess = firstInputs(table, old?.standardize ?? 'auto');
  if (old?.table.file !== table.file || !haveSameColumns(old.table, table)) return guess;
  const oldGuess = firstInputs(old.table, old.standardize);
  const keepsType = (index?: number): boolean =>
    index === undefined || table.columns[index].format.type === old.table.columns[index].format.type;
  const roles = old.roles.map((role, index) =>
    role !== oldGuess.roles[index] && keepsType(index) ? role : guess.roles[index],
  );
  const inputs = { ...old, table, roles };
  const wasGuessed = old.labelHolds === withLabel(old, old.label).labelHolds;
  return wasGuessed || !keepsType(old.label) ? withLabel(inputs, old.label) : inputs;
}

/** A model that could see its label among the features would learn nothing. New groups will have new names. */
export function featureSetOf({ table, roles, label, group, standardize }: Inputs): FeatureSet {
  const features = table.columns
    .map(({ name, numberFormat }, index) => ({
      name,
      index,
      format: roles[index] === 'number' ? numberFormat : undefined,
    }))
    .filter(({ index }) => roles[index] !== 'unused' && index !== label && index !== group);
  const columns = features.map(({ name }) => name);
  // The model keeps each column's format and the words for a gap, and so reads later files as this one was read.
  const entries = features.map(
    ({ name, index, format = table.columns[index].format }): [string, ColumnOverrides] => [
      name,
      { role: roles[index], format, missingTexts: table.gapWords },
    ],
  );
  return {
    table,
    features,
    options: { columns, schema: Object.fromEntries(entries), standardize },
  };
}

/**
 * The inputs with rows grouped by the column of `subjects` that a predictor found, unless the user has chosen for
 * themselves. A measurement that happens to tell subjects apart stays a feature.
 */
export function withSubjects(inputs: Inputs, subjects: string | undefined): Inputs {
  const group = inputs.table.columns.findIndex(({ name }) => name === subjects);
  const applies = inputs.group === undefined && group >= 0 && inputs.roles[group] !== 'number';
  return applies ? { ...inputs, group } : inputs;
}

/** The column that groups the rows. The label cannot, as new rows will share its values. */
export function groupColumn({ table, group, label }: Inputs): JudgedColumn | undefined {
  return typeof group === 'number' && group !== label ? table.columns[group] : undefined;
}

export function areSameFeatures(a: FeatureSet, b: FeatureSet): boolean {
  return a.table === b.table && JSON.stringify(a.options) === JSON.stringify(b.options);
}

/** Whether both predict one label, in one way, from the same features. */
export function areSameTask(a: Inputs, b: Inputs): boolean {
  return (
    a.label === b.label &&
    a.labelHolds === b.labelHolds &&
    a.time === b.time &&
    a.group === b.group &&
    areSameFeatures(featureSetOf(a), featureSetOf(b))
  );
}
