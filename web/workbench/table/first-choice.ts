// The roles and the label that a person would most likely pick.

import { hasIdName, isWhole } from './kinds.js';
import { MAX_CLASSES } from './limits.js';
import type { Choice, Column, Role, Table } from './types.js';

const LABEL_NAME =
  /(^|[\W_])(label|class|target|species|category|variety|outcome|diagnosis|group|type)(es|s)?$/i;
const FEW_NUMBERS = 10;
const FEW_WORDS = 20;

const repeats = ({ distinct, gaps, cells }: Column): boolean => 2 * distinct <= cells.length - gaps;
const isTruth = ({ cells }: Column): boolean => /^(true|false)$/i.test(`${cells[0]}`);
const hasFewNumbers = (column: Column): boolean =>
  column.distinct <= FEW_NUMBERS && repeats(column) && isWhole(column);

/** 0 for a column that is no label; otherwise, the higher the likelier. */
function labelRank(
  column: Column,
  measures: readonly Column[],
  peers: { truths: number; fews: number },
): number {
  const { name, subheadings, kind, distinct, cells, gaps, ambiguity } = column;
  if (distinct < 2 || distinct > MAX_CLASSES || kind === 'date' || ambiguity || !isWhole(column)) return 0;
  const isNamed = [name, ...subheadings].some((heading) => LABEL_NAME.test(heading));
  if (isNamed && (distinct <= FEW_WORDS || repeats(column))) return 5;
  // A column does not stand out from others like it, as one bit among many.
  if (kind === 'text' && isTruth(column) && peers.truths > 1) return 0;
  if (kind === 'text')
    return distinct <= FEW_WORDS && distinct <= 0.75 * (cells.length - gaps)
      ? 3 + Number(repeats(column))
      : 0;
  const standsOut = measures.length === 3 || (measures.length > 3 && peers.fews < measures.length);
  const isAtEdge = column === measures[0] || column === measures.at(-1);
  return kind === 'number' && standsOut && hasFewNumbers(column) ? 1 + Number(isAtEdge) : 0;
}

function roleOf(column: Column): Role {
  if (column.gaps > 0.8 * column.cells.length) return 'unused';
  if (column.kind === 'number') return 'number';
  const hasLevels = column.distinct > 1 && column.distinct <= MAX_CLASSES && repeats(column);
  return column.kind === 'text' && hasLevels ? 'category' : 'unused';
}

export function firstChoice({ columns }: Table): Choice {
  const roles = columns.map(roleOf);
  const measures = columns.filter((_, place) => roles[place] === 'number');
  const peers = { truths: columns.filter(isTruth).length, fews: measures.filter(hasFewNumbers).length };
  const ranks = columns.map((column) => labelRank(column, measures, peers));
  const best = ranks.lastIndexOf(Math.max(1, ...ranks));
  const countFeatures = (): number =>
    roles.filter((role, place) => role !== 'unused' && place !== best).length;
  // In a table of x and y alone, an x that counts 1, 2, 3 is data.
  for (const [place, { kind, name, isNumeric }] of countFeatures() < 2 ? columns.entries() : []) {
    if (kind === 'id' && isNumeric && !hasIdName(name) && columns.length <= 3) roles[place] = 'number';
  }
  return best < 0 || countFeatures() === 0 ? { roles } : { roles: roles.with(best, 'category'), label: best };
}
