// The features and the label that a person would most likely pick.

import { hasIdName } from './kinds.js';
import { MAX_CLASSES } from './limits.js';
import type { Choice, Column, ColumnFacts, Table } from './types.js';

const LABEL_NAME =
  /(^|[\W_])(label|class|target|species|category|variety|outcome|diagnosis|group|type)(es|s)?$/i;
const FEW_WORDS = 20;
const FEW_NUMBERS = 10;

export function canBeLabel({ distinct }: ColumnFacts): boolean {
  return distinct > 0 && distinct <= MAX_CLASSES;
}

const isWhole = ({ values }: Column): boolean => values?.every((value) => !(Math.abs(value % 1) > 0)) ?? true;

/** Ticking a column that is mostly gaps would leave out most rows. */
function isMostlyFilled({ values, doubt }: Column): boolean {
  return (
    values !== undefined && (doubt !== undefined || 2 * values.filter(Number.isNaN).length <= values.length)
  );
}

/** 0 for a column that is no label; otherwise, the higher the likelier. */
function labelRank(column: Column, isAtEdge: boolean, measures: number): number {
  const { name, kind, distinct, texts, doubt } = column;
  if (!canBeLabel(column) || distinct < 2 || kind === 'date' || doubt || !isWhole(column)) return 0;
  const repeats = 2 * distinct <= texts.length;
  if (LABEL_NAME.test(name) && measures > Number(kind === 'number') && (distinct <= FEW_WORDS || repeats))
    return 5;
  if (kind === 'text')
    return distinct <= FEW_WORDS && distinct < texts.filter(Boolean).length ? 3 + Number(repeats) : 0;
  return kind === 'number' && distinct <= FEW_NUMBERS && repeats && measures > 2 ? 1 + Number(isAtEdge) : 0;
}

export function firstChoice({ columns }: Table): Choice {
  const places = [...columns.keys()];
  const usable = places.filter((place) => isMostlyFilled(columns[place]));
  const measures = usable.filter((place) => columns[place].kind === 'number');
  const edges = [measures[0], measures.at(-1)];
  const ranks = columns.map((column, place) => labelRank(column, edges.includes(place), measures.length));
  const best = Math.max(...ranks);
  const label = best > 0 ? ranks.lastIndexOf(best) : undefined;
  // In a table of x and y alone, an x that counts 1, 2, 3 is data.
  const isScarce = measures.filter((place) => place !== label).length < 2;
  const spare = usable.filter((place) => columns[place].kind !== 'date' && !hasIdName(columns[place].name));
  return { features: (isScarce ? spare : measures).filter((place) => place !== label), label };
}
