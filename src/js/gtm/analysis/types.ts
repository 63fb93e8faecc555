// The options and results of `islands`, `explain`, `similar` and `outliers`.

import type { EncodingOptions, Label, Matrix, TableOptions } from '../../types.js';
import type { CONTRAST_KINDS } from './names.js';

/** A column's name or, if it has none, its number. A vector is one column. */
export type ColumnKey = string | number;

export type ContrastKind = (typeof CONTRAST_KINDS)[number];

export type ExplainOptions = Omit<EncodingOptions, 'standardize'>;

/** How one column sets some rows apart from the rest. */
export interface Contrast {
  column: ColumnKey;
  /** From 0, if the column says nothing of the rows, to 1, if it alone picks them out. */
  score: number;
  /** A few words, such as "Origin: Japan" or "low Weight". */
  text: string;
  /** The condition: to have one `level`, to be high, low or middling, or to be a gap. */
  kind: ContrastKind;
  level?: Label;
  /** The shares of the rows, and of the rest, that meet it. The rows may stand out by lacking a level or a gap. */
  share: number;
  restShare: number;
}

export interface IslandsOptions extends TableOptions {
  /** From 0.25 to 10. A higher one parts the islands into finer ones. Default: 1. */
  detail?: number;
  /** The columns of `x` to name the islands by. Default: the model's. */
  namedBy?: readonly string[];
  /** The positions that `project` gave for `x`, to save finding them again. */
  positions?: Matrix;
}

export interface Island {
  /** How many rows it has. */
  size: number;
  /** The position of its most central row. */
  centre: number[];
  /** The words of its contrasts, such as "Origin: Japan, low Weight". No two islands have the same. */
  name: string;
  /** Up to three things that set it apart, the most telling first. */
  contrasts: Contrast[];
}

export interface Islands {
  /** Each row's place in `islands`, or −1 for the sea. */
  labels: Int32Array;
  /** The largest is first. */
  islands: Island[];
}

export interface SimilarOptions extends TableOptions {
  /** Up to 1,000. A short table gives fewer. Default: 5. */
  count?: number;
}

/** Both have a row for each row that was asked about, nearest first. */
export interface SimilarRows {
  /** The numbers of rows of `x`. */
  indices: Matrix;
  /** Between the rows as `encode` gives them. */
  distances: Matrix;
}

export interface Outliers {
  /** Higher is odder. */
  scores: Float64Array;
  /** Each row's oddest column, or null if it has no known cell. */
  columns: (ColumnKey | null)[];
}
