// The roles and the label that a person would most likely pick.

import { cellAt } from 'initlab';
import { hasFractions, hasIdName } from './kinds.js';
import { MAX_CLASSES } from './limits.js';
import type { Choice, FileColumn, FileTable, Role } from './types.js';

const LABEL_NAME =
  /(^|[\W_])(label|class|target|species|category|variety|outcome|diagnosis|group|type)(es|s)?$/i;
/** A column with more values than these is unlikely to be a label, unless its name says so. */
const MOST_NUMBERED_CLASSES = 10;
const MOST_NAMED_CLASSES = 20;
/** Text in which a larger share of the cells differ names rows, and not classes. */
const MOST_SHARE_OF_DISTINCT_CELLS = 0.75;
/** A column with a larger share of gaps says too little to be a feature. */
const MOST_SHARE_OF_GAPS = 0.8;
/** These are x, y and a label. */
const COLUMNS_OF_A_PLOT = 3;

/** The column of the highest rank becomes the label, and the last wins a tie. */
const LABEL_RANK = { none: 0, wholeNumbers: 1, wholeNumbersAtEdge: 2, words: 3, repeatedWords: 4, named: 5 };

/** What a candidate for the label must stand out from. */
interface Peers {
  numeric: FileColumn[];
  /** These count the numeric columns that hold a few whole numbers, and the columns of true and false. */
  withNumberedClasses: number;
  withBooleans: number;
}

function countKnown({ values, gaps }: FileColumn): number {
  return values.length - gaps;
}

/** Whether each value occurs twice, on average. */
function hasRepeats(column: FileColumn): boolean {
  return column.distinct <= countKnown(column) / 2;
}

function holdsBooleans(column: FileColumn): boolean {
  return /^(true|false)$/i.test(`${cellAt(column, 0)}`);
}

function holdsNumberedClasses(column: FileColumn): boolean {
  return column.distinct <= MOST_NUMBERED_CLASSES && hasRepeats(column) && !hasFractions(column);
}

function rankOfText(column: FileColumn, peers: Peers): number {
  if (holdsBooleans(column) && peers.withBooleans > 1) return LABEL_RANK.none;
  const mostClasses = Math.min(MOST_NAMED_CLASSES, MOST_SHARE_OF_DISTINCT_CELLS * countKnown(column));
  if (column.distinct > mostClasses) return LABEL_RANK.none;
  return hasRepeats(column) ? LABEL_RANK.repeatedWords : LABEL_RANK.words;
}

function rankOfNumbers(column: FileColumn, { numeric, withNumberedClasses }: Peers): number {
  // One bit among many does not stand out, except in a truth table of two inputs.
  const standsOut =
    numeric.length === COLUMNS_OF_A_PLOT ||
    (numeric.length > COLUMNS_OF_A_PLOT && withNumberedClasses < numeric.length);
  if (!standsOut || !holdsNumberedClasses(column)) return LABEL_RANK.none;
  const isAtEdge = column === numeric[0] || column === numeric.at(-1);
  return isAtEdge ? LABEL_RANK.wholeNumbersAtEdge : LABEL_RANK.wholeNumbers;
}

function labelRank(column: FileColumn, peers: Peers): number {
  const { name, subheadings, kind, distinct, ambiguity } = column;
  if (distinct < 2 || distinct > MAX_CLASSES) return LABEL_RANK.none;
  if (kind === 'date' || ambiguity || hasFractions(column)) return LABEL_RANK.none;
  const isNamed = [name, ...subheadings].some((heading) => LABEL_NAME.test(heading));
  if (isNamed && (distinct <= MOST_NAMED_CLASSES || hasRepeats(column))) return LABEL_RANK.named;
  if (kind === 'text') return rankOfText(column, peers);
  return kind === 'number' ? rankOfNumbers(column, peers) : LABEL_RANK.none;
}

function likeliestLabel(columns: readonly FileColumn[], roles: readonly Role[]): number | undefined {
  const numeric = columns.filter((_, index) => roles[index] === 'number');
  const peers = {
    numeric,
    withNumberedClasses: numeric.filter(holdsNumberedClasses).length,
    withBooleans: columns.filter(holdsBooleans).length,
  };
  const ranks = columns.map((column) => labelRank(column, peers));
  const highest = Math.max(LABEL_RANK.none, ...ranks);
  return highest === LABEL_RANK.none ? undefined : ranks.lastIndexOf(highest);
}

function roleOf(column: FileColumn): Role {
  if (column.gaps > MOST_SHARE_OF_GAPS * column.values.length) return 'unused';
  if (column.kind === 'number') return 'number';
  const hasLevels = column.distinct > 1 && column.distinct <= MAX_CLASSES && hasRepeats(column);
  return column.kind === 'text' && hasLevels ? 'category' : 'unused';
}

function countFeatures(roles: readonly Role[], label?: number): number {
  return roles.filter((role, index) => role !== 'unused' && index !== label).length;
}

export function firstChoice({ columns }: FileTable): Choice {
  const roles = columns.map(roleOf);
  const label = likeliestLabel(columns, roles);
  // In a table of x and y alone, an x that counts 1, 2, 3 is data.
  if (columns.length <= COLUMNS_OF_A_PLOT && countFeatures(roles, label) < 2) {
    columns.forEach(({ kind, name, isNumeric }, index) => {
      if (kind === 'id' && isNumeric && !hasIdName(name)) roles[index] = 'number';
    });
  }
  if (label === undefined || countFeatures(roles, label) === 0) return { roles };
  return { roles: roles.with(label, 'category'), label };
}
