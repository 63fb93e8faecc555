import type { DecimalMark } from '../../table/numbers.js';
import type { Separator } from '../../table/split.js';
import type { Cell } from '../../table/write.js';

export type { Cell, DecimalMark, Separator };

/** Lines are counted from 1, and a `headerLine` of 0 means that there is no header. */
export interface Bounds {
  headerLine: number;
  firstLine: number;
  lastLine: number;
}

/** What the user has settled. Whatever is left out is worked out from the file. */
export interface ReadOptions extends Partial<Bounds> {
  encoding?: string;
  sheet?: string;
  separator?: Separator;
  gapWords?: string[];
  decimalMark?: DecimalMark;
}

/** The cells of one row, and the line that it begins on. */
export interface Row {
  line: number;
  cells: string[];
  /** Why no model can use the row. */
  fault?: string;
}

/** A file as rows of cells, blank ones included, with the options that its format settles. */
export interface Grid {
  rows: Row[];
  options: ReadOptions;
  /** A text file's own lines. */
  lines?: string[];
  sheets?: string[];
  /** Why there are no rows, though the lines can be shown. */
  failure?: unknown;
}

export type Kind = 'number' | 'text' | 'id' | 'date' | 'list' | 'empty';
export type Role = 'number' | 'category' | 'unused';
export type Records = Record<string, Cell>[];

export interface ColumnFacts {
  name: string;
  kind: Kind;
  /** An ID or a date may be numeric too, and the user may then make it a feature. */
  isNumeric: boolean;
  distinct: number;
  gaps: number;
  ambiguity?: AmbiguousNumber;
}

/** Holds the rows that have no fault. */
export interface Column extends ColumnFacts {
  texts: string[];
  /** Numbers in a numeric column, and otherwise text. A gap is null. */
  cells: Cell[];
  /** Its place among a row's cells. One entry of a list has none. */
  place?: number;
  /** What stands between its name and its first row, such as a unit. */
  subheadings: string[];
}

/** A cell such as 1,234, whose own column does not show which mark is the decimal one. */
export interface AmbiguousNumber {
  line: number;
  text: string;
  readings: Record<DecimalMark, number>;
  /** Set when the user, or the rest of the file, has settled it. */
  mark?: DecimalMark;
}

export interface Table {
  columns: Column[];
  /** Every row from the first to the last, and those of them that have no fault. */
  body: Row[];
  rows: Row[];
  bounds: Bounds;
  /** What was skipped or assumed. */
  notes: string[];
}

/** A role for each column. The label keeps its role, but is no feature while it is the label. */
export interface Choice {
  roles: Role[];
  label?: number;
}
