import type { Column, ColumnTable, Label } from 'initlab';
import type { AmbiguousNumber } from '../../table/ambiguous.js';
import type { DecimalMark } from '../../table/numbers.js';
import type { Separator, TextRow } from '../../table/split.js';
import type { Dialect } from '../../table/write.js';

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

export interface Row extends TextRow {
  /** The reason, if no model can use the row. */
  fault?: string;
}

/** What a file's format says that a column holds, or that it is not to be used. */
export type Declared = 'number' | 'duration' | 'category' | 'text' | 'date' | 'unused';

/** An encoding that a file may be in, with a few of the words that it reads differently from the others. */
export interface EncodingChoice {
  encoding: string;
  words: string[];
}

/** A file as rows of cells, blank ones included, with the options that its format settles. */
export interface Grid {
  rows: Row[];
  options: ReadOptions;
  /** A text file has these, as they were typed. */
  lines?: string[];
  /** A workbook has these names. */
  sheets?: string[];
  /** A text file has these if its bytes leave the encoding open. */
  encodingChoices?: EncodingChoice[];
  /** These are by the columns' positions among a row's cells. */
  declared?: (Declared | undefined)[];
  /** The position of the column that the file says is to be predicted. */
  target?: number;
  /** Sentences about cells that the format could not give. */
  warnings?: string[];
  /** The error, if the lines can be shown but not split into rows. */
  failure?: unknown;
}

export type Kind = 'number' | 'text' | 'id' | 'date' | 'list' | 'empty';

/** The package's column, with what the page says about it. */
export interface DescribedColumn extends Column {
  kind: Kind;
  /** An ID or a date may be numeric too, and the user may then make it a feature. */
  isNumeric: boolean;
  /** These count the column's different values, and its gaps. */
  distinct: number;
  gaps: number;
  /** The rows of words among numbers, such as <0.5. A model takes them for gaps, but they are never filled. */
  wordRows: number[];
  ambiguity?: AmbiguousNumber;
}

/** The thread that read a file keeps these fields too, and the page does without them. */
export interface FileColumn extends DescribedColumn {
  /** Each row's cell, as the file spells it. */
  texts: string[];
  /** The column's index among a row's cells. One that was made from the entries of lists has none. */
  position?: number;
  /** Its cell of the header, as it was typed. */
  typedName?: string;
  declared?: Declared;
  /** The unit that follows some or all of its numbers, as in 20g. */
  unit?: string;
  /** Whether its cells are empty or hold one word, and so were read as no and yes. */
  isTickBox: boolean;
}

/** The rows of a file that have no fault. */
export interface DescribedTable extends ColumnTable {
  columns: DescribedColumn[];
  /** Each row's line in the file. */
  lines: number[];
  bounds: Bounds;
  /** Sentences that say what was skipped or assumed. */
  notes: string[];
}

export interface FileTable extends DescribedTable, Pick<Grid, 'target' | 'warnings'> {
  columns: FileColumn[];
  /** Every row from the first to the last, with or without a fault. */
  body: Row[];
  dialect: Dialect;
}

export type Role = 'number' | 'category' | 'unused';

export interface Choice {
  /** A role for each column. The label keeps its role, but is no feature while it is the label. */
  roles: Role[];
  /** The index of the label's column. */
  label?: number;
}

/** A column under the name that a model knows it by. */
export interface Feature {
  name: string;
  /** The column's index in its table. */
  index: number;
  /** The values that a fitted model has learnt for a category. */
  levels?: readonly Label[] | null;
}
