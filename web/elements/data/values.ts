import { choice, choices, type Field, type Fields, layout, list, NUMBER, whole } from '../fields.js';
import type { Dataset } from './dataset.js';
import { EXAMPLE_NAMES, type ExampleName } from './examples.js';
import { MOST_ROWS } from './figure-data.js';
import type { DrawnPoint } from './subset.js';

export type Source = ExampleName | 'own';

/** The values of every figure that plots a choice of data. */
export interface DataValues {
  example: Source;
  examples: ExampleName[];
  /** The page's own table, from `data` or `points`. It has no field, as no link or setting can give it. */
  own?: Dataset;
  /** Indices into the dataset's columns and classes. Empty lists leave the choice to the figure. */
  columns: number[];
  classes: number[];
  /** Once the reader edits the points, this holds all of them. */
  drawn: readonly DrawnPoint[] | null;
  controls: string[];
}

function parseDrawnPoint(text: string): DrawnPoint | undefined {
  const [x, y, classIndex, ...rest] = text.split(',').map(NUMBER.parse);
  const isValid = x !== undefined && y !== undefined && classIndex !== undefined && rest.length === 0;
  return isValid ? [x, y, classIndex] : undefined;
}

const DRAWN: Field<DataValues['drawn']> = {
  initial: null,
  rule: `“none”, or up to ${MOST_ROWS} points as “x,y,class;x,y,class”`,
  parse: (text) => {
    if (text === 'none') return null;
    const points = text === '' ? [] : text.split(';').map(parseDrawnPoint);
    return points.length <= MOST_ROWS && points.every((point) => point !== undefined) ? points : undefined;
  },
  format: (points) => points?.join(';') ?? 'none',
};

/** The first of the examples is the default. Each figure adds its own `controls`. */
export function dataFields(examples: ExampleName[]): Fields<Omit<DataValues, 'controls'>> {
  const indices = list([], whole(0, 0, MOST_ROWS));
  return {
    example: choice(examples[0], [...EXAMPLE_NAMES, 'own']),
    examples: layout(choices(examples, EXAMPLE_NAMES)),
    columns: indices,
    classes: indices,
    drawn: DRAWN,
  };
}
