import { range } from 'd3-array';
import { type Column, type ColumnTable, type Label, toColumn } from 'initlab';
import { withMinusSign } from '../../plot/numerals.js';
import { checkData, columnCount, type FigureData } from './figure-data.js';

/** A table of numbers with no gaps, and how a figure presents it. */
export interface Dataset {
  title: string;
  table: ColumnTable;
  /** Its levels are the classes. */
  labels?: Column;
  /** Otherwise the columns are called "Column 1" and so on, and a plot of all of them has no axis titles. */
  hasColumnNames: boolean;
  /** Each column's unit, where that is known. */
  units?: string[];
  /** The two columns to show first, if not the first two. */
  plane?: number[];
  /** It stands in the legend, and says whose the data is, or how it was read. */
  credit?: string;
}

/** An empty table has two classes, for the reader to add points to. */
const EMPTY_LABELS: Column = { name: 'Class', values: new Float64Array(0), levels: [-1, 1] };

/** Throws if the data is bad. */
export function toDataset(title: string, data: FigureData, credit?: string): Dataset {
  checkData(data);
  const { rows, columns: names } = data;
  const columns = range(columnCount(data)).map((index) => {
    const cells = rows.map((row) => row[index]);
    return toColumn(names ? String(names[index]) : `Column ${index + 1}`, cells);
  });
  const table = { rows: rows.length, columns };
  return { title, table, labels: labelColumn(data), hasColumnNames: Boolean(names), credit };
}

function labelColumn({ rows, labels }: FigureData): Column | undefined {
  if (rows.length === 0) return EMPTY_LABELS;
  return labels ? toColumn('Class', labels, 'category') : undefined;
}

/** The classes in ascending order. Unlabelled data has none. */
export function classesOf({ labels }: Dataset): Label[] {
  return labels?.levels ?? [];
}

/** A class's label, with a plus sign if its negative is a class too. */
export function shortName(dataset: Dataset, classIndex: number): string {
  const classes = classesOf(dataset);
  const label = classes[classIndex] ?? 'point';
  if (typeof label !== 'number') return String(label);
  return label > 0 && classes.includes(-label) ? `+${label}` : withMinusSign(label);
}

export function className(dataset: Dataset, classIndex: number): string {
  const name = shortName(dataset, classIndex);
  return typeof classesOf(dataset)[classIndex] === 'number' ? `class ${name}` : name;
}
