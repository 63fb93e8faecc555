import { range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { interpolateViridis } from 'd3-scale-chromatic';
import type { Label } from 'initlab';
import { asClasses, type Cell, type Column, levelCounts, quantile } from './table/column.js';
import type { Table } from './table/table.js';

/** Shares a range of numbers out among the shades. */
export interface NumberScale {
  /** The values at the start, the middle and the end of the ramp. */
  stops: number[];
  /** Whether values lie beyond the start, and beyond the end. */
  isClipped: [boolean, boolean];
  /** −1 for a gap. */
  shadeOf(value: number): number;
}

export interface ClassEntry {
  /** Gives the colour and the shape. */
  index: number;
  name: string;
  count: number;
}

interface Coloured {
  column: Column;
  /** Each row's class index or shade, or −1. */
  classOf: Int32Array;
  indexOf(cell: Cell): number;
}

export type ClassColouring = Coloured & { entries: ClassEntry[]; scale?: undefined };
export type Colouring = ClassColouring | (Coloured & { scale: NumberScale; gaps: number });

export const SHADES = 33;
/** Ten colours in two shapes each. Rarer classes share the grey. */
const MOST_CLASSES = 20;

/** Viridis, less the end that the paper would swallow. */
export const SHADES_ON = {
  light: range(SHADES).map((shade) => interpolateViridis((0.92 * shade) / (SHADES - 1))),
  dark: range(SHADES).map((shade) => interpolateViridis(0.22 + (0.78 * shade) / (SHADES - 1))),
};

/** The median takes the middle shade and the last hundredths take the ends, so that a few large values cannot flatten the rest. */
export function numberScale(values: Float64Array): NumberScale {
  const sorted = values.filter(Number.isFinite).sort();
  const least = sorted[0] ?? 0;
  const most = sorted.at(-1) ?? 0;
  const [first, median, last] = [0.01, 0.5, 0.99].map((share) => quantile(sorted, share));
  const [low, high] = first < last && sorted.length > 200 ? [first, last] : [least, most];
  const stops = [low, low < median && median < high ? median : (low + high) / 2, high];
  const toShade = scaleLinear(stops, [0, (SHADES - 1) / 2, SHADES - 1]).clamp(true);
  return {
    stops,
    isClipped: [least < low, most > high],
    shadeOf: (value) => (Number.isNaN(value) ? -1 : Math.round(toShade(value))),
  };
}

/** The labels, or else the first column with a legend's worth of classes. */
export function firstColours({ labels, columns }: Table): Column | undefined {
  return labels ?? columns.find(({ levels = [] }) => levels.length > 1 && levels.length <= 12);
}

/** Colours columns, and remembers each class's colour for when it turns up in other data. */
export class Colourist {
  readonly #known = new Map<string, Map<Label, number>>();
  readonly #colourings = new WeakMap<Column, Colouring>();
  #reserved = '';

  /** Gives these classes of a column the first colours, whether or not its rows have them. */
  reserve(column: Column, classes: readonly Label[] | undefined): void {
    const reserved = JSON.stringify([column.name, classes]);
    if (!classes || reserved === this.#reserved) return;
    if (!Array.isArray(classes)) throw new Error('“classes” must be an array of labels.');
    this.#reserved = reserved;
    this.#known.set(column.name, new Map(classes.map((label, index) => [label, index])));
    this.#colourings.delete(column);
  }

  colouringOf(column: Column): Colouring {
    const colouring = this.#colourings.get(column) ?? this.#colour(column);
    this.#colourings.set(column, colouring);
    return colouring;
  }

  #colour(column: Column): Colouring {
    const classes = asClasses(column);
    if (classes) return { column, ...this.#byClass(classes) };
    const scale = numberScale(column.values);
    const classOf = Int32Array.from(column.values, scale.shadeOf);
    const indexOf = (cell: Cell): number => (typeof cell === 'number' ? scale.shadeOf(cell) : -1);
    return { column, scale, classOf, indexOf, gaps: classOf.filter((shade) => shade < 0).length };
  }

  #byClass(column: Required<Column>): Omit<ClassColouring, 'column'> {
    const { name, levels, values } = column;
    const counts = levelCounts(column);
    const listed = range(levels.length)
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, MOST_CLASSES)
      .sort((a, b) => a - b);
    const indices = this.#assign(
      name,
      listed.map((level) => levels[level]),
    );
    const indexOf = (cell: Cell): number => indices.get(cell as Label) ?? -1;
    const classOf = Int32Array.from(values, (level) => indexOf(levels[level]));
    const entries = listed.map((level) => ({
      index: indexOf(levels[level]),
      name: String(levels[level]),
      count: counts[level],
    }));
    const count = classOf.filter((index) => index < 0).length;
    if (count > 0)
      entries.push({ index: -1, name: listed.length < levels.length ? 'All others' : 'No value', count });
    return { classOf, indexOf, entries };
  }

  /** A new class takes the first colour that no class has had, or else the first that none here has. */
  #assign(name: string, labels: Label[]): Map<Label, number> {
    const known = this.#known.get(name) ?? new Map<Label, number>();
    const indices = new Map([...known].filter(([label]) => labels.includes(label)));
    const freeOf = (taken: Map<Label, number>): number | undefined =>
      range(MOST_CLASSES).find((index) => ![...taken.values()].includes(index));
    // With no class in common, this is another table that only shares a column's name.
    if (indices.size === 0) known.clear();
    for (const label of labels.filter((label) => !indices.has(label))) {
      const index = freeOf(known) ?? (freeOf(indices) as number);
      for (const [other, taken] of known) if (taken === index) known.delete(other);
      indices.set(label, index);
      known.set(label, index);
    }
    this.#known.set(name, known);
    return indices;
  }
}
