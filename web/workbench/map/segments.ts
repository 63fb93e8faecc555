// What each segment of the map holds: its typical values, and how the column to predict stands in it.

import { maxIndex, mean, range, rollup, sort, sum } from 'd3-array';
import { type Column, type Islands, type Label, toColumn } from 'initlab';
import { levelCounts } from '../../elements/map/table/summaries.js';
import { findColumn } from '../../table/columns.js';
import { type Inputs, labelColumn } from '../inputs.js';
import type { JudgedColumn } from '../table/types.js';
import type { FittedMap } from './fit.js';

const MOST_TYPICAL_COLUMNS = 5;

/** A number, or a level with the share of the known cells that have it. */
export interface Summary {
  cell: Label;
  share?: number;
}

export interface SummarisedColumn {
  column: JudgedColumn;
  /** A rate is the share of one class, which is the same for every segment. */
  measure: 'median' | 'mean' | 'commonest' | 'rate';
  /** One for each segment, and then one for all rows. Rows with no known cell have none. */
  summaries: (Summary | undefined)[];
}

export interface Segments {
  found: Islands;
  target?: SummarisedColumn;
  typical: SummarisedColumn[];
}

/** Gives the known values of each segment, and then those of all rows. */
function valuesBySegment(values: Float64Array, { labels, islands }: Islands): number[][] {
  const groups = range(islands.length + 1).map((): number[] => []);
  values.forEach((value, row) => {
    if (Number.isNaN(value)) return;
    groups[labels[row]].push(value);
    groups[islands.length].push(value);
  });
  return groups;
}

/** Of two classes, the rarer is the one that is watched, as with customers who leave. */
function summariseLevels(
  column: JudgedColumn,
  levels: Label[],
  groups: number[][],
  isTarget: boolean,
): SummarisedColumn {
  const counts = groups.map((values) => levelCounts({ values, levels }));
  const [first, second] = counts[counts.length - 1];
  const watched = isTarget && levels.length === 2 ? Number(second <= first) : undefined;
  const summaries = counts.map((own, group) => {
    const level = watched ?? maxIndex(own);
    const known = groups[group].length;
    return known > 0 ? { cell: levels[level], share: own[level] / known } : undefined;
  });
  return { column, measure: watched === undefined ? 'commonest' : 'rate', summaries };
}

/** Of two middle values the median is the lower, so that it is a cell of the table. */
function summariseNumbers(column: JudgedColumn, groups: number[][], isTarget: boolean): SummarisedColumn {
  const summaries = groups.map((values) => {
    const cell = isTarget
      ? mean(values)
      : Float64Array.from(values).sort()[Math.floor((values.length - 1) / 2)];
    return cell === undefined ? undefined : { cell };
  });
  return { column, measure: isTarget ? 'mean' : 'median', summaries };
}

/** The columns that say most in the names come first, and then the map's other features. */
function tellingNames({ featureSet }: FittedMap, { islands }: Islands): string[] {
  const weights = rollup(
    islands.flatMap(({ contrasts }) => contrasts),
    (conditions) => sum(conditions, ({ score }) => score),
    ({ column }) => `${column}`,
  );
  const named = sort(weights.keys(), (name) => -(weights.get(name) ?? 0));
  return [...new Set([...named, ...featureSet.options.columns])];
}

export function summariseSegments(map: FittedMap, inputs: Inputs, found: Islands): Segments {
  const label = labelColumn(inputs);
  const summarise = (column: JudgedColumn): SummarisedColumn[] => {
    const cells = findColumn(map.whole, column.name);
    // A vector has no one value.
    if (!cells) return [];
    const isTarget = column === label;
    const holdsClasses = isTarget
      ? inputs.labelHolds === 'classes'
      : map.model.schema?.[column.name]?.role === 'category';
    const codes = cells.levels ? [] : column.judged.missing;
    const known = {
      ...cells,
      values: cells.values.map((value) => (codes.includes(value) ? Number.NaN : value)),
    };
    const { values, levels } =
      holdsClasses && !cells.levels ? toColumn(cells.name, known.values, 'category') : known;
    const groups = valuesBySegment(values, found);
    return [
      levels ? summariseLevels(column, levels, groups, isTarget) : summariseNumbers(column, groups, isTarget),
    ];
  };
  const typicalColumns = tellingNames(map, found)
    .flatMap((name) => inputs.table.columns.find((column) => column.name === name && column !== label) ?? [])
    .slice(0, MOST_TYPICAL_COLUMNS);
  return { found, target: label && summarise(label)[0], typical: typicalColumns.flatMap(summarise) };
}

/** Gives each row its segment's name. */
export function segmentColumn({ labels, islands }: Islands): Column {
  return toColumn(
    'segment',
    Array.from(labels, (segment) => islands[segment].name),
  );
}
