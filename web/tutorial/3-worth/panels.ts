import { extent, max, median } from 'd3-array';
import type { Perceptron } from 'initlab';
import { html } from 'lit';
import { axesOf, type Subset } from '../../elements/data/subset.js';
import { METHOD_NAMES } from '../../elements/perceptron/state.js';
import { drawPlot } from '../../plot/axes.js';
import { type Distributions, drawDistributions } from '../../plot/distributions.js';
import { placesOf } from '../../plot/places.js';
import { drawSeparator } from '../../plot/regions.js';
import { drawScatter } from '../../plot/scatter.js';
import { percent } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import type { Geometry } from './bound.js';
import { type MethodRuns, RUNS } from './race.js';

const count = (value: number): string => value.toLocaleString('en');

export function startsPanel(points: Subset, starts: Perceptron[], standardize: boolean): PanelContent {
  const { rows, classOf } = points;
  const [left, right] = extent(rows, ([x]) => Math.round(x));
  return {
    title: 'The data',
    isMinor: true,
    description: `${rows.length} points, from ${left} to ${right} across, and ${starts.length} random starts near ${standardize ? 'their mean' : 'the origin'}.`,
    readout: `With the first ${starts.length} random starts`,
    paint: (pen) =>
      drawPlot(pen, axesOf(points, 1), (frame) => {
        for (const { weights } of starts)
          drawSeparator(pen, frame, weights.data, { colour: pen.palette.ink, alpha: 0.18 });
        drawScatter(pen, frame, { places: placesOf(rows), classOf });
      }),
  };
}

export function errorsPanel(results: MethodRuns[]): PanelContent {
  return runsPanel('Wrong at the start', 'Share of the points misclassified', {
    groups: results.map(({ method, initialErrors }) => ({
      name: METHOD_NAMES[method],
      values: initialErrors,
    })),
    ticks: [0, 0.25, 0.5, 0.75, 1],
    format: percent,
  });
}

/** With `geometry`, each start's highest bound is marked, and the zero start's is worked out. */
export function updatesPanel(results: MethodRuns[], geometry?: Geometry): PanelContent {
  const groups = results.map(({ method, updates, bounds }) => ({
    name: METHOD_NAMES[method],
    values: updates,
    limit: geometry && max(bounds),
  }));
  const highest = max(groups, ({ values, limit = 0 }) => Math.max(limit, ...values)) ?? 0;
  const decades = Array.from({ length: Math.ceil(Math.log10(highest)) }, (_, power) => 10 ** (power + 1));
  const content = runsPanel('Updates to finish', 'Updates, on a logarithmic scale', {
    groups,
    ticks: highest <= 1000 ? [0, 3, 10, 30, 100, 300, 1000] : [0, ...decades],
    logarithmic: true,
    format: count,
  });
  if (!geometry) return content;
  const { radius, margin } = geometry;
  const bound = Number(((radius / margin) ** 2).toPrecision(2));
  const sum = `(R/γ)² = (${radius.toPrecision(3)}/${margin.toPrecision(3)})² ≈ ${count(bound)}`;
  return {
    ...content,
    description: `${content.description} From zero, the mistake bound is ${sum}.`,
    readout: html`<span class="symbol limit"></span>Mistake bound. From zero, ${sum}`,
  };
}

function runsPanel(title: string, measure: string, distributions: Distributions): PanelContent {
  const { groups, format } = distributions;
  const summaries = groups.map(({ name, values }) => {
    const low = format(Math.min(...values));
    const high = format(Math.max(...values));
    const middle = format(median(values) ?? 0);
    return `${name}: median ${middle}, from ${low} to ${high}.`;
  });
  return {
    shape: 'tall',
    title,
    description: `${measure}, in ${RUNS} runs each. ${summaries.join(' ')}`,
    readout: measure,
    paint: (pen) => drawDistributions(pen, distributions),
  };
}
