import type { Axes } from '../../plot/axes.js';
import { classesOf, type Dataset } from '../data/dataset.js';
import { type DataRules, POINT_VALUES } from '../data/rules.js';
import { axesOf, defaultColumns, type Subset, subsetOf } from '../data/subset.js';
import { changes } from '../state/reducer.js';
import { type GtmValues, STAGE } from './state.js';

/** Training starts again when any of these changes. */
const START_VALUES = [
  ...POINT_VALUES,
  'starts',
  'dimensions',
  'sample',
  'latent',
  'centres',
  'basis',
  'width',
  'seed',
  'stage',
] as const;

/** Nodes and their noise circles reach past the data, so a plot has this share of its range spare on each side. */
const PADDING = 0.14;

/** The farthest normal draw is sometimes this many standard deviations beyond its usual place. */
const SPARE_DEVIATIONS = 0.7;

/** One or two panels have room to be wider than they are tall. */
export function hasWidePanels({ inset, starts }: GtmValues): boolean {
  return Number(inset) + starts.length < 3;
}

function subsetFor(dataset: Dataset, { columns, classes, drawn, starts }: GtmValues): Subset {
  if (starts.length === 0) throw new Error('“starts” must name at least one start.');
  if (![0, 2, 3].includes(columns.length)) throw new Error('“columns” must name two or three columns.');
  const shownColumns = columns.length > 0 ? columns : defaultColumns(dataset, true);
  const shownClasses = classes.length > 0 ? classes : [...classesOf(dataset).keys()];
  return subsetOf(dataset, shownColumns, shownClasses, drawn);
}

function axesFor(subset: Subset, values: GtmValues): Axes {
  const { sample, latent, dimensions } = values;
  // The farthest of n normal draws lies about √(2 ln n) deviations out, and so does its node.
  const deviations =
    sample === 'gaussian' ? Math.sqrt(2 * dimensions * Math.log(latent)) + SPARE_DEVIATIONS : 0;
  return axesOf(subset, hasWidePanels(values) ? 4 / 3 : 1, PADDING, deviations);
}

/** A random sample needs a latent point for each basis function, so the size that was not just set gives way. */
function sizesToFit(given: Partial<GtmValues>, current: GtmValues): Partial<GtmValues> {
  const { sample, latent, centres } = { ...current, ...given };
  if (sample === 'regular' || centres <= latent) return {};
  return 'centres' in given ? { latent: centres } : { centres: latent };
}

/** Training needs a whole start, and a different start rewinds training. */
function implied(given: Partial<GtmValues>, current: GtmValues): Partial<GtmValues> {
  const patch = { ...sizesToFit(given, current), ...given };
  if (patch.iterations) return { ...patch, stage: STAGE.noise };
  return changes(patch, current, START_VALUES) ? { iterations: 0, ...patch } : patch;
}

export const GTM_RULES: DataRules<GtmValues> = {
  subsetFor,
  axesFor,
  progress: 'iterations',
  implied,
  isMap: true,
  firstPlot: ({ inset }) => Number(inset),
};
