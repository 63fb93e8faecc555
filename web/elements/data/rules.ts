// The reducer's rules for a figure that plots a choice of data.

import type { Axes } from '../../plot/axes.js';
import { changes, fits, pick, type Rules, type State } from '../state/reducer.js';
import type { Dataset } from './dataset.js';
import { example } from './examples.js';
import type { DrawnPoint, Subset } from './subset.js';
import type { DataValues, Source } from './values.js';

/** What is particular to one such figure. Each function is pure. */
export interface DataRules<Values> {
  /** The points to show. It throws if the values do not fit the dataset, or each other. */
  subsetFor(dataset: Dataset, values: Values): Subset;
  axesFor(subset: Subset, values: Values): Axes;
  /** The value that counts the steps of training. */
  progress: keyof Values;
  /** The patch with what follows from it for this figure. What follows for the data is added afterwards. */
  implied(patch: Partial<Values>, current: Values): Partial<Values>;
  /** A map also takes a third column, and any number of classes. A classifier takes two of each. */
  isMap?: boolean;
  /** Undoes whatever `subsetFor` does to the drawn points. */
  toDrawn?(points: DrawnPoint[], values: Values): DrawnPoint[];
  /** The index of the first panel that plots the data, if it is not 0. */
  firstPlot?(values: Values): number;
}

/** The values that choose the points. Training starts again when any of them changes. */
export const POINT_VALUES = ['example', 'columns', 'classes', 'drawn'] as const;

export function datasetOf(source: Source, { own }: DataValues): Dataset {
  if (source !== 'own') return example(source);
  if (!own) throw new Error('This figure has no data of its own: give it “points” or “data”.');
  return own;
}

export function subsetOnShow<Values extends DataValues>(figure: DataRules<Values>, values: Values): Subset {
  return figure.subsetFor(datasetOf(values.example, values), values);
}

export function reducerRules<Values extends DataValues>(figure: DataRules<Values>): Rules<Values> {
  const check = (values: Values): void => void subsetOnShow(figure, values);

  /** The page's columns and classes hold for the page's example, whenever the reader comes back to it. */
  function firstView(values: Values, page: Values): Partial<DataValues> {
    const { columns, classes } = page;
    const isPagesExample = values.example === page.example;
    const isPagesView = isPagesExample && fits({ check }, { ...values, columns, classes, drawn: null });
    return isPagesView ? { columns, classes } : { columns: [], classes: [] };
  }

  return {
    check,
    implied: (given, current, page) => {
      const patch = figure.implied(given, current);
      if (!changes(patch, current, ['example', 'columns', 'classes'])) return patch;
      const view = changes(patch, current, ['example']) ? firstView({ ...current, ...patch }, page) : {};
      return { ...view, drawn: null, ...patch };
    },
    resetBase: (patch, page) =>
      changes(patch, page, ['example']) ? { ...page, columns: [], classes: [], drawn: null } : page,
  };
}

/** The page's patch for a table of its own. The tag's columns, classes and training hold for it, however late it comes. */
export function ownTablePatch<Values extends DataValues>(
  figure: DataRules<Values>,
  { page }: State<Values>,
  own: Dataset,
): Partial<Values> {
  return { ...pick(page, ['columns', 'classes', figure.progress]), own, example: 'own', drawn: null };
}

/** The page's patch for taking its table away. If that was on show, an example takes its place. */
export function noTablePatch<Values extends DataValues>(
  figure: DataRules<Values>,
  { page, chosen }: State<Values>,
): Partial<Values> {
  const patch = { own: undefined } as Partial<Values>;
  if (page.example !== 'own' && chosen.example !== 'own') return patch;
  const canShowPage = fits(reducerRules(figure), { ...page, ...patch });
  return { ...patch, example: canShowPage ? page.example : (page.examples[0] ?? 'blank') };
}
