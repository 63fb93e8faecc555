// Reads the table that a model starts from, and gives the model what the core does not keep of it.

import type { Call } from '../call.js';
import { describe } from '../errors.js';
import { refuse } from '../input/checks.js';
import { featureNames, named } from '../input/model.js';
import { noticesBefore } from '../input/notices.js';
import { encodingFields, metric, readOptions } from '../input/options.js';
import { unwrap } from '../reply.js';
import { type CopiedTable, checkCells, copyNumbers, writeCategories } from '../table/copy.js';
import { fieldSource } from '../table/field.js';
import { distinctValues, failAmongNumbers, isText, MAX_LEVELS, sortedLevels } from '../table/levels.js';
import type { CoreColumnSchema, CoreEncoderOptions } from '../table/native.js';
import { isNamed, type OpenTable, openTable, sourceOf } from '../table/open.js';
import { failTable, type Source } from '../table/source.js';
import type { InferSchemaOptions, Label, ModelBase } from '../types.js';
import { coreOverrides, failOverride, schemaOf, vectorNumbers } from './core.js';
import { judgeColumns, leftOutNotices, type TableColumn } from './roles.js';
import type { Schema } from './types.js';

type Levels = (Label[] | null)[];

export interface NewTable extends CopiedTable {
  /** To spread into the core's options, after the caller's. */
  options: CoreEncoderOptions;
  schemaFrom(found: CoreColumnSchema[]): Schema;
  /** Adds what the core does not keep to a model that it made of this table. */
  describe<Core extends ModelBase>(model: Core): Core;
}

/** A number counts the columns of rows or a matrix, or the named columns that are used. */
function columnsAsked(
  categorical: readonly (string | number)[],
  columns: TableColumn[],
  countable: TableColumn[],
): Set<TableColumn> {
  const found = categorical.map((entry, i) => {
    const column = typeof entry === 'number' ? countable[entry] : columns.find(({ key }) => key === entry);
    const rule = `one of the columns ${describe(countable.map(({ key }) => key))}, or a column's number from 0 to ${countable.length - 1}`;
    return column ?? refuse('invalid-option', `categorical[${i}]`, entry, rule);
  });
  return new Set(found);
}

/** `nonNumbers` has, for each column that has one, the first row whose cell is neither a number nor a gap. */
function findLevels(
  source: Source,
  used: TableColumn[],
  asked: Set<TableColumn>,
  nonNumbers: Map<number, number>,
): Levels | undefined {
  const owners = used.flatMap((column) => column.fields.map(() => column));
  const levels = owners.map((owner, column) => {
    const { role = asked.has(owner) ? 'category' : undefined, missing = [] } = owner.overrides;
    const isVector = owner.fields[0].vector !== undefined;
    if (role === 'category' && isVector) failOverride(owner, 'holds vectors, so it cannot be a category');
    const strayRow = nonNumbers.get(column);
    if (role !== 'category' && strayRow === undefined) return null;
    const distinct = distinctValues(source, column, MAX_LEVELS);
    if (role !== 'category' && (role === 'number' || isVector || !isText(distinct)))
      failAmongNumbers(source, strayRow as number, column, !role && !isVector);
    const codes = new Set(missing.map(String));
    const values = distinct.values.filter((value) => !codes.has(String(value)));
    if (values.length === 0) failOverride(owner, 'declares every value of the column missing');
    return sortedLevels(source, column, values);
  });
  return levels.some(Boolean) ? levels : undefined;
}

/** Rows and matrices that lose no column are read directly, which is quicker. */
function sourceOfUsed(table: OpenTable, names: readonly string[] | undefined, used: TableColumn[]): Source {
  if (!isNamed(table) && used.length === table.cols) return sourceOf(table, names);
  return fieldSource(
    table,
    used.flatMap(({ fields }) => fields),
  );
}

/** A column that repeats a classifier's `labels` is no feature, unless the caller asks for it. */
export function copyNewTable(
  call: Call,
  x: unknown,
  options: InferSchemaOptions,
  labels?: unknown,
): NewTable {
  const { categorical = [], standardize = 'auto' } = options;
  const table = openTable('x', x);
  const haveNames = isNamed(table) || options.columns !== undefined;
  const columns = judgeColumns(table, options, labels);
  const used = columns.filter(({ exclusion }) => !exclusion);
  const notices = leftOutNotices(columns, haveNames);
  if (used.length === 0) {
    const reasons = notices.map(({ text }) => ` ${text}`).join('');
    failTable('x', `has no usable column; name some in the option columns.${reasons}`);
  }
  const asked = columnsAsked(categorical, columns, isNamed(table) && !options.columns ? used : columns);

  const source = sourceOfUsed(table, options.columns, used);
  const { nonNumbers, ...copied } = copyNumbers(call, source);
  const levels = findLevels(source, used, asked, nonNumbers);
  writeCategories(copied, levels);
  // Every start needs the summary, so a long table is spared a pass to check its cells.
  const summary = call.own(copied.table.summarize());
  if (!summary.isInRange()) checkCells(copied, true);

  const names = source.headings?.map(({ name }) => name);
  const skipped = isNamed(table)
    ? []
    : columns.flatMap(({ exclusion }, position) => (exclusion ? [position] : []));
  const schemaFrom = (found: CoreColumnSchema[]): Schema => schemaOf(columns, found, levels);
  return {
    ...copied,
    options: {
      columns: names,
      levels,
      summary,
      standardize: standardize === 'auto' ? undefined : standardize,
      vectors: vectorNumbers(used),
      overrides: options.schema && coreOverrides(used, options.metric),
    },
    schemaFrom,
    describe<Core extends ModelBase>(fromCore: Core): Core {
      const { columnSchemas, ...model } = fromCore as Core & { columnSchemas: CoreColumnSchema[] };
      return {
        ...(model as ModelBase as Core),
        schema: schemaFrom(columnSchemas),
        ...named(haveNames ? used.map(({ key }) => key) : undefined),
        ...(skipped.length > 0 && { skippedColumns: skipped }),
        ...(levels && { levels }),
        features: featureNames(source.cols, names, levels),
        ...noticesBefore(model, notices),
      };
    },
  };
}

export function inferSchema(call: Call, x: unknown, given?: unknown): Schema {
  const options = readOptions<InferSchemaOptions>(given, { ...encodingFields, metric });
  const { table, options: encoding, schemaFrom } = copyNewTable(call, x, options);
  return schemaFrom(unwrap(call.native.inferSchema(table, { metric: options.metric, ...encoding })));
}
