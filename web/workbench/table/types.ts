import type { Label, Matrix } from 'initlab';

export type DecimalMark = 'point' | 'comma';
export type Separator = '\t' | ';' | '|' | ',' | ' ';

/** What the reader has settled. Whatever is left out is worked out from the text. */
export interface ReadOptions {
  separator?: Separator;
  hasHeader?: boolean;
  decimalMark?: DecimalMark;
}

/** The cells of one row, and the line of the file that it begins on, counted from 1. */
export interface Row {
  line: number;
  cells: string[];
  /** Why the cells cannot be matched to the columns. */
  fault?: string;
}

export type ColumnKind = 'number' | 'id' | 'date' | 'text' | 'empty';

export interface ColumnFacts {
  name: string;
  kind: ColumnKind;
  /** An ID or a date may be numeric too, and the reader may then make it a feature. */
  isNumeric: boolean;
  /** Counting stops just past the limit on classes. */
  distinct: number;
}

export interface Column extends ColumnFacts {
  texts: string[];
  /** For a numeric column: NaN where a cell holds no number. */
  values?: Float64Array;
  doubt?: Doubt;
}

/** A cell such as 1,234, whose own column does not show which mark is the decimal one. */
export interface Doubt {
  line: number;
  column: string;
  text: string;
  readings: Record<DecimalMark, number>;
  /** Set when the reader, or the rest of the file, has settled it. */
  mark?: DecimalMark;
}

export interface Table {
  columns: Column[];
  rows: Omit<Row, 'cells'>[];
  separator: Separator;
  hasHeader: boolean;
  /** What was skipped or assumed. */
  notes: string[];
}

/** Columns, by their place in the table. */
export interface Choice {
  features: number[];
  label?: number;
}

export interface RowRequest extends Choice {
  /** A perceptron cannot learn from a row without a label; a map can. */
  needsLabel?: boolean;
}

/** The usable rows, as the package takes them. */
export interface Selection {
  x: Matrix;
  columns: string[];
  classes: Label[];
  /** Each row's place in `classes`, or −1. */
  classOf: Int32Array;
  /** Says which rows were left out, and why. */
  warnings: string[];
}
