// The forms that a file takes on its way to a model. Its bytes become a `Grid` of text. The grid's body becomes
// `RawColumn`s, whose cells are then typed (`DescribedColumn`), and whose roles the package decides (`JudgedColumn`).

import type { ColumnSchema, ColumnTable, Label } from 'initlab';
import type { Ambiguity } from '../../table/conventions.js';
import type { DateOrder } from '../../table/dates.js';
import type { CellFormat, Cells, DeclaredValue } from '../../table/format.js';
import type { DecimalMark } from '../../table/numbers.js';
import type { TypedColumn } from '../../table/read-column.js';
import type { Separator, TextRow } from '../../table/split.js';
import type { CellStyle } from '../../table/style.js';
import type { Dialect } from '../../table/write.js';

/** Lines are counted from 1, and a `headerLine` of 0 means that there is no header. */
export interface Bounds {
  headerLine: number;
  firstLine: number;
  lastLine: number;
}

/** What the outer keys name, in a JSON object of objects. */
export type OuterKeys = 'columns' | 'rows';

/** The user's choices about how to read a file. Whatever is left out is worked out from the file. */
export interface ReadOptions extends Partial<Bounds> {
  encoding?: string;
  sheet?: string;
  separator?: Separator;
  gapWords?: string[];
  decimalMark?: DecimalMark;
  dateOrder?: DateOrder;
  /** What an empty cell means in a column that otherwise holds one word. */
  blanks?: 'no' | 'missing';
  outerKeys?: OuterKeys;
}

export interface Row extends TextRow {
  /** Why no model can use the row, as in "it repeats the header". A usable row has none. */
  fault?: string;
  /** The cells' values by position, from a format that has types of its own, such as Parquet. */
  declaredValues?: DeclaredValue[];
}

/**
 * What a file says of a column. A `string` is never a number, but may have any role, where `text` is free text.
 * An `index` names the rows, and a `timestamp` counts milliseconds since 1970.
 */
export type Declared =
  'number' | 'duration' | 'timestamp' | 'category' | 'string' | 'text' | 'index' | 'unused';

/** An encoding that a file may be in, with a few of the words that it reads differently from the others. */
export interface EncodingChoice {
  encoding: string;
  words: string[];
}

/** A file as rows of cells, blank ones included, with the options that were found while it was split. */
export interface Grid {
  rows: Row[];
  options: ReadOptions;
  /** A text file's lines, as they were typed. */
  lines?: string[];
  /** The names of a workbook's sheets. */
  sheets?: string[];
  /** The encodings that fit a text file's bytes, if several do. */
  encodingChoices?: EncodingChoice[];
  /** What the file says of each column, by its position among a row's cells. */
  declared?: (Declared | undefined)[];
  /** The time zone of each column of dates, by position. */
  zones?: (string | undefined)[];
  /** The position of the column that the file says is to be predicted. */
  target?: number;
  /** Sentences about cells that the format could not give. */
  warnings?: string[];
  /** The error, if the lines can be shown but not split into rows. */
  failure?: unknown;
}

/** A column before its cells have been typed. */
export interface RawColumn extends Cells {
  name: string;
  /** Its index among a row's cells. */
  position: number;
  /** Its cell of the header, as it was typed. */
  typedName?: string;
  declared?: Declared;
  /** The time zone that the file gives its dates. */
  zone?: string;
}

/** A column's typed cells, with how they were read. */
export interface DescribedColumn extends TypedColumn {
  format: CellFormat;
  /** How to read it if the user says that it holds numbers after all, as 007 and 20240131 may. */
  numberFormat?: CellFormat;
  /** How the cells are written, so that a filled one can look like the rest. */
  style: CellStyle;
  declared?: Declared;
  /** The number of different values. */
  distinct: number;
  /** The number of missing cells. */
  gaps: number;
  /** A cell that reads two ways, if the column does not show which. Until it is settled, `format` has no convention. */
  ambiguity?: Ambiguity;
}

/** A column with its texts. Only the thread that read the file holds these. */
export type FileColumn = DescribedColumn & RawColumn;

/** A column, with what the package has decided about it. */
export interface JudgedColumn extends DescribedColumn {
  judged: Pick<ColumnSchema, 'role' | 'reason' | 'cause' | 'task' | 'missing'>;
}

/** The rows of a file that have no fault. */
export interface DescribedTable extends ColumnTable {
  columns: DescribedColumn[];
  /** Each row's line in the file. */
  lines: number[];
  bounds: Bounds;
  /** Sentences that say what was skipped or assumed. */
  notes: string[];
  /** The words for a gap, unless they are the usual ones. */
  gapWords?: string[];
  /** The index of the column that the file says is to be predicted. */
  target?: number;
}

export interface FileTable extends DescribedTable, Pick<Grid, 'warnings'> {
  columns: FileColumn[];
  /** Every row from the first to the last, with or without a fault. */
  body: Row[];
  /** The separator and decimal mark that downloads are written with. */
  dialect: Dialect;
  /** The options that the user chose, without those that were guessed. */
  chosen: ReadOptions;
}

/** A column under the name that a model knows it by, and how that model reads it. */
export interface Feature {
  name: string;
  /** The column's index in its table. */
  index: number;
  /** Without this, the column is taken as the table has it. */
  format?: CellFormat;
  gapWords?: readonly string[];
  /** The values that a fitted model has learnt for a category. */
  levels?: readonly Label[] | null;
  /** The index of the one entry that the model reads, of a column of vectors. */
  entry?: number;
}
