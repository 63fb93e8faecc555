import { range } from 'd3-array';
import type { Column, Label } from 'initlab';
import type { Cell } from '../../../table/write.js';
import { asClasses, type ClassColumn, levelCounts } from '../table/summaries.js';
import { nameText } from '../table/text.js';
import { type NumberScale, numberScale } from './number-scale.js';

/** One line of a legend. */
export interface ClassEntry {
  /** The index in the palette, which gives both colour and shape. */
  colour: number;
  name: string;
  count: number;
}

interface ColouredColumn {
  column: Column;
  /** Each row's colour: an index in the palette for a class, a shade for a number, or `GREY`. */
  colours: Int32Array;
  /** Gives the colour of a cell of another table. */
  colourOf(cell: Cell): number;
}

export interface ClassColouring extends ColouredColumn {
  kind: 'classes';
  entries: ClassEntry[];
}

export interface NumberColouring extends ColouredColumn {
  kind: 'numbers';
  scale: NumberScale;
  gapCount: number;
}

export type Colouring = ClassColouring | NumberColouring;

/** The colour of gaps and of rare classes. */
export const GREY = -1;
/** The palette has ten colours in two shapes each. */
const MOST_CLASSES = 20;

type ColourByClass = Map<Label, number>;

/** Colours columns, and remembers each class's colour for when it turns up in other data. */
export class ColourAssigner {
  /** The key is a column's name. */
  readonly #remembered = new Map<string, ColourByClass>();
  readonly #colourings = new WeakMap<Column, Colouring>();
  #lastReservation = '';

  /** Gives these classes of a column the first colours, whether or not its rows have them. */
  reserve(column: Column, classes: readonly Label[]): void {
    if (!Array.isArray(classes)) throw new Error('“classes” must be an array of labels.');
    const reservation = JSON.stringify([column.name, classes]);
    if (reservation === this.#lastReservation) return;
    this.#lastReservation = reservation;
    this.#remembered.set(column.name, new Map(classes.map((label, colour) => [label, colour])));
    this.#colourings.delete(column);
  }

  /** Gives the same object each time, until the column's classes are reserved anew. */
  colouringOf(column: Column): Colouring {
    let colouring = this.#colourings.get(column);
    if (!colouring) {
      const classes = asClasses(column);
      colouring = classes ? this.#colourClasses(column, classes) : colourNumbers(column);
      this.#colourings.set(column, colouring);
    }
    return colouring;
  }

  #colourClasses(column: Column, classes: ClassColumn): ClassColouring {
    const { levels, values } = classes;
    const counts = levelCounts(classes);
    const commonest = range(levels.length)
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, MOST_CLASSES)
      .sort((a, b) => a - b);
    const labels = commonest.map((level) => levels[level]);
    const assigned = this.#assign(column.name, labels);
    const colourOf = (cell: Cell): number => assigned.get(cell as Label) ?? GREY;
    const colours = Int32Array.from(values, (level) => colourOf(levels[level]));

    const entries = commonest.map((level) => ({
      colour: colourOf(levels[level]),
      name: nameText(column, levels[level]),
      count: counts[level],
    }));
    const greyCount = countGrey(colours);
    if (greyCount > 0) {
      const name = commonest.length < levels.length ? 'All others' : 'No value';
      entries.push({ colour: GREY, name, count: greyCount });
    }
    return { kind: 'classes', column, colours, colourOf, entries };
  }

  /** A new class takes the first colour that no class has had, or else the first that none of these has. */
  #assign(columnName: string, labels: Label[]): ColourByClass {
    const remembered: ColourByClass = this.#remembered.get(columnName) ?? new Map();
    const assigned: ColourByClass = new Map([...remembered].filter(([label]) => labels.includes(label)));
    // With no class in common, this is another table that only shares a column's name.
    if (assigned.size === 0) remembered.clear();
    for (const label of labels) {
      if (assigned.has(label)) continue;
      const colour = firstFreeColour(remembered) ?? (firstFreeColour(assigned) as number);
      for (const [formerOwner, taken] of remembered) {
        if (taken === colour) remembered.delete(formerOwner);
      }
      assigned.set(label, colour);
      remembered.set(label, colour);
    }
    this.#remembered.set(columnName, remembered);
    return assigned;
  }
}

function firstFreeColour(assigned: ColourByClass): number | undefined {
  const taken = new Set(assigned.values());
  return range(MOST_CLASSES).find((colour) => !taken.has(colour));
}

function countGrey(colours: Int32Array): number {
  return colours.filter((colour) => colour === GREY).length;
}

function colourNumbers(column: Column): NumberColouring {
  const scale = numberScale(column.values);
  const colours = Int32Array.from(column.values, scale.shadeOf);
  const colourOf = (cell: Cell): number => (typeof cell === 'number' ? scale.shadeOf(cell) : GREY);
  return { kind: 'numbers', column, colours, colourOf, scale, gapCount: countGrey(colours) };
}
