import type { Lab } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { drawPlot, frameFor } from '../../plot/axes.js';
import { type Curve, drawCurves, roomForNames } from '../../plot/curves.js';
import type { Painter } from '../../plot/surface.js';
import { counted, decimal } from '../../ui/format.js';
import { symbolEntry } from '../../ui/legend.js';
import type { PanelContent } from '../../ui/panel.js';
import type { View } from '../data/subset.js';
import { drawNetwork } from './picture.js';
import type { NetworkRun } from './runs.js';
import { METHOD_NAMES, MOST_EPOCHS } from './state.js';

export function networkPanel(lab: Lab, { subset, axes }: View, run: NetworkRun): PanelContent {
  const { model, mistakes, distinct, losses } = run;
  const tally = `${mistakes.length} of ${subset.rows.length} wrong`;
  const units = counted(model.layers[0].rows, 'unit');
  const hasLines = model.layers[0].data.some((weight) => weight !== 0);
  const lines = counted(hasLines ? distinct : 0, 'line');
  const loss = `loss ${decimal(losses[model.epoch])}`;
  return {
    title: `${METHOD_NAMES[run.method]} start`,
    headline: tally,
    description: `A network of ${units}, which draw ${lines}, after ${counted(model.epoch, 'epoch')}: ${loss}. It gets ${tally}.`,
    readout: html`${units}, <b>${lines}</b>; ${loss}`,
    paint: (pen) => drawPlot(pen, axes, (frame) => drawNetwork(pen, frame, lab, subset, run)),
  };
}

/** Entries for a legend, for what `networkPanel` draws. */
export function networkSymbols(epochs: number): TemplateResult[] {
  const trained = [symbolEntry('axis', 'where it began'), symbolEntry('ring', 'on the wrong side')];
  return [symbolEntry('curve', 'a hidden unit’s line'), ...(epochs > 0 ? trained : [])];
}

/** Told apart without the colours of the first two classes. */
export const RUN_STYLES: Curve['style'][] = [
  ({ muted }) => ({ colour: muted, width: 1.5, dash: [4, 4] }),
  ({ ink }) => ({ colour: ink, width: 1.5 }),
  ({ model }) => ({ colour: model, width: 2.5 }),
  ...[2, 5, 3, 6, 9].map((index): Curve['style'] => ({ classes }) => ({
    colour: classes[index],
    width: 1.5,
  })),
];

/** The axis grows in a few jumps, so that the curves are seen to advance along it. */
const AXIS_ENDS = [25, 100, 250, MOST_EPOCHS];

export function lossPlot(curves: readonly Curve[], epochs: number, highest: number): Painter {
  return (pen) => {
    const { width } = frameFor(pen, { extent: { x: [0, 1], y: [0, 1] }, ticksOutside: true }).box;
    const end = (epochs * width) / (width - roomForNames(pen.width));
    const extent = { x: [-0.03 * epochs, end], y: [-0.03 * highest, highest] } as const;
    drawPlot(pen, { extent, ticksOutside: true }, (frame) => drawCurves(pen, frame, curves));
  };
}

export function lossPanel(runs: NetworkRun[], epochs: number): PanelContent {
  const curves = runs.map(({ method, losses }, index) => ({
    name: METHOD_NAMES[method],
    points: [...losses.entries()],
    style: RUN_STYLES[index],
  }));
  const falls = runs.map(
    ({ method, losses, model }) =>
      `${METHOD_NAMES[method]}: from ${decimal(losses[0])} to ${decimal(losses[model.epoch])}.`,
  );
  return {
    isMinor: true,
    title: 'Loss by epoch',
    headline: `${epochs} so far`,
    description: `The loss over ${counted(epochs, 'epoch')}. ${falls.join(' ')}`,
    readout: 'A coin toss has a loss of 0.69',
    paint: lossPlot(curves, AXIS_ENDS.find((end) => end >= epochs) ?? MOST_EPOCHS, 1.05),
  };
}
