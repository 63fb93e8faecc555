import { html } from 'lit';
import { drawPlot } from '../../plot/axes.js';
import { rangeOf } from '../../plot/frame.js';
import { circle, drawLine, fill } from '../../plot/strokes.js';
import { counted, decimal } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import type { GtmRun } from './runs.js';
import { MOST_ITERATIONS, START_NAMES } from './state.js';

/** The axis grows in a few jumps, so that the curve is seen to advance along it. */
const AXIS_ENDS = [10, 25, 50, MOST_ITERATIONS];

/** Each start's fit against the iteration. The first start's line is solid, and the second's dashed. */
export function fitView(runs: GtmRun[]): PanelContent {
  const curves = runs.map(({ fits }) => fits.map((fit, iteration) => [iteration, fit]));
  const iterations = curves[0].length - 1;
  const end = AXIS_ENDS.find((last) => last >= iterations) ?? MOST_ITERATIONS;
  const extent = { x: [-0.04 * end, 1.06 * end] as const, y: rangeOf(curves.flat(), 1, 0.14) };
  const climbs = runs.map(
    ({ start, fit, fits }) => `${START_NAMES[start]}: from ${decimal(fits[0])} to ${decimal(fit)}.`,
  );
  const keys = runs.map(
    ({ start }, index) =>
      html`<span class="unbroken"><span class="symbol ${index ? 'axis' : 'curve'}"></span>${START_NAMES[start]}</span> `,
  );
  const progress =
    iterations > 0 ? `From ${decimal(runs[0].fits[0])} to ${decimal(runs[0].fit)}` : 'Not trained yet';
  return {
    title: 'Fit by iteration',
    description: `The fit over ${counted(iterations, 'iteration')}. ${climbs.join(' ')}`,
    readout: runs.length > 1 ? keys : progress,
    paint: (pen) =>
      drawPlot(pen, { extent, ticksOutside: true }, (frame) => {
        curves.forEach((curve, index) => {
          const pixels = frame.toPixels(curve);
          const style = index
            ? { colour: pen.palette.ink, width: 1.5, dash: [4, 4] }
            : { colour: pen.palette.model, width: 2 };
          drawLine(pen, pixels, style);
          fill(pen, circle(pixels[iterations], 3.5), style.colour);
        });
      }),
  };
}
