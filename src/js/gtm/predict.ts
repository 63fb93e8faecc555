// Painting a number or a class over a map, and reading it back for new rows.

import type { Call } from '../call.js';
import { InitlabError } from '../errors.js';
import { findHoldOut } from '../folds/hold-out.js';
import { type CoreHoldOut, holdOutFields } from '../folds/options.js';
import type { Split } from '../folds/types.js';
import { finite, isRecord, refuse, shape } from '../input/checks.js';
import { checkOnePerRow, findClassesAmongGaps } from '../input/labels.js';
import { checkShape, checkSize } from '../input/model.js';
import { columns, readOptions, readTableOptions } from '../input/options.js';
import { unwrap } from '../reply.js';
import type { ModelAndRows } from '../schema/later-rows.js';
import { isGap } from '../table/cells.js';
import { openTable } from '../table/open.js';
import type { Matrix } from '../types.js';
import { readGtmAndRows } from './model.js';
import type { GtmNative } from './native.js';
import { findOwnColumn } from './own-column.js';
import { checksumOf, classMapFields, landscapeFields } from './painted.js';
import type {
  ClassMap,
  ClassPrediction,
  Gtm,
  Landscape,
  PaintOptions,
  Validation,
  ValuePrediction,
} from './types.js';

const CODE = 'invalid-labels';

const landscapeShape = shape<Pick<Landscape, keyof typeof landscapeFields>>(landscapeFields);
const classMapShape = shape<Pick<ClassMap, keyof typeof classMapFields>>(classMapFields);

const paintFields = { columns, ...holdOutFields };

/** The rows that have a target, and how some of them are held out. */
interface Painting {
  rows: Int32Array;
  targets: Float64Array;
  holdOut: CoreHoldOut;
  /** Completes the core's validation. */
  describe(validation: Validation & { split: Split }): Validation;
}

/** `known` has each row's number or class, or NaN. */
function planPainting(
  call: Call,
  x: unknown,
  copied: ModelAndRows<Gtm>,
  options: PaintOptions,
  known: Float64Array,
  areClasses: boolean,
): Painting {
  const rows = [...known.keys()].filter((row) => !Number.isNaN(known[row]));
  const targets = Float64Array.from(rows, (row) => known[row]);
  const painting = { rows: Int32Array.from(rows), targets };
  const leakedBy = findOwnColumn(copied, known, areClasses);
  // A score that the map's own column has given away is withheld, so that no skill is claimed.
  if (leakedBy !== undefined)
    return {
      ...painting,
      holdOut: {},
      describe: ({ baseline }) => ({ error: baseline, baseline, rows: 0, leakedBy }),
    };
  const table = openTable('x', x);
  // Rows with no names of their own may have been named without the columns that the map skips.
  const names = 'cols' in table && options.columns?.length !== table.cols ? undefined : options.columns;
  const { core, report } = findHoldOut(
    call,
    table,
    { ...options, columns: names, schema: copied.model.schema },
    { rows, values: targets, areClasses },
  );
  return {
    ...painting,
    holdOut: core,
    describe: ({ split, ...scores }) => (split === 'random' ? scores : { ...scores, ...report(split) }),
  };
}

export function landscape(
  call: Call<GtmNative>,
  given: unknown,
  x: unknown,
  values: unknown,
  givenOptions?: unknown,
): Landscape {
  const options = readOptions<PaintOptions>(givenOptions, paintFields);
  const copied = readGtmAndRows(call, given, x, options);
  const { model, table, rows } = copied;
  checkOnePerRow('values', values, rows);
  const known = Float64Array.from(values, (value, row) => {
    if (Number.isFinite(value)) return value as number;
    return isGap(value) ? Number.NaN : finite(value, `values[${row}]`, CODE);
  });
  if (known.every(Number.isNaN)) refuse(CODE, 'values', values, 'an array with at least one number');
  const plan = planPainting(call, x, copied, options, known, false);
  const painted = unwrap(call.native.landscape(model, table, plan.rows, plan.targets, plan.holdOut));
  const validation = plan.describe(painted.validation);
  return { kind: 'landscape', map: checksumOf(model), ...painted, validation };
}

export function classMap(
  call: Call<GtmNative>,
  given: unknown,
  x: unknown,
  labels: unknown,
  givenOptions?: unknown,
): ClassMap {
  const options = readOptions<PaintOptions>(givenOptions, paintFields);
  const copied = readGtmAndRows(call, given, x, options);
  const { model, table, rows } = copied;
  const { classes, codes } = findClassesAmongGaps(labels, rows);
  const known = Float64Array.from(codes, (code) => (code < 0 ? Number.NaN : code));
  const plan = planPainting(call, x, copied, options, known, true);
  const painted = unwrap(
    call.native.classMap(model, table, plan.rows, Int32Array.from(plan.targets), plan.holdOut),
  );
  const validation = plan.describe(painted.validation);
  return { kind: 'classMap', map: checksumOf(model), classes, ...painted, validation };
}

function likeliest({ cols, data }: Matrix, row: number): number {
  const shares = data.subarray(row * cols, (row + 1) * cols);
  return shares.indexOf(Math.max(...shares));
}

function checkSameMap(name: string, { map }: { map: number }, model: Gtm): void {
  if (map === checksumOf(model)) return;
  throw new InitlabError(CODE, `the ${name} was painted over another map; paint it again over this one`);
}

export function predict(
  call: Call<GtmNative>,
  given: unknown,
  painted: unknown,
  x: unknown,
  options?: unknown,
): ValuePrediction | ClassPrediction {
  if (!isRecord(painted) || !('values' in painted || 'classes' in painted))
    refuse(CODE, 'the second argument', painted, 'a result of landscape or classMap');
  const { model, table, rows } = readGtmAndRows(call, given, x, readTableOptions(options));
  const nodes = model.latent.rows;
  if ('values' in painted) {
    const checked = landscapeShape(painted, 'landscape', CODE);
    for (const key of ['values', 'spreads'] as const)
      checkSize(CODE, `landscape.${key}.length`, checked[key].length, nodes);
    checkSameMap('landscape', checked, model);
    const { unknown, ...predicted } = unwrap(call.native.predictValues(model, table, checked));
    return { ...predicted, unknown: Array.from(unknown, Boolean) };
  }
  const { classes, ...byNode } = classMapShape(painted, 'classMap', CODE);
  checkShape(CODE, 'classMap.probabilities', byNode.probabilities, nodes, classes.length);
  checkSameMap('class map', byNode, model);
  const { probabilities, unknown } = unwrap(call.native.predictClasses(model, table, byNode));
  return {
    labels: Array.from({ length: rows }, (_, row) => classes[likeliest(probabilities, row)]),
    probabilities,
    unknown: Array.from(unknown, Boolean),
  };
}
