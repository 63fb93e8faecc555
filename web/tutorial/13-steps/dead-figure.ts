import { mean, range } from 'd3-array';
import { html, type TemplateResult } from 'lit';
import { type Fields, SEED, whole } from '../../elements/fields.js';
import { propertiesOf } from '../../elements/figure.js';
import { preamble } from '../../elements/program.js';
import { curvesChart, SHARE_SCALE, stepScale } from '../../elements/start/training.js';
import { drawChart } from '../../plot/chart.js';
import type { Curve } from '../../plot/curves.js';
import { circle, fill, stroke } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import { slider } from '../../ui/controls.js';
import { counted, percent } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import { ExperimentFigure } from '../12-depth/experiment-figure.js';
import { centredInputsProgram } from '../12-depth/inputs.js';
import { oneOf, stopsSlider } from '../stops.js';
import {
  countDead,
  DEAD_STEPS,
  type DeadCounts,
  type DeadValues,
  deadNetwork,
  deadRule,
  deadShare,
  LAYERS,
  RATES,
  STEPS_BETWEEN_COUNTS,
  UNITS,
} from './dead.js';

const LONGEST_WARMUP = DEAD_STEPS / 2;
/** A layer's units are drawn in a column this many wide. */
const UNITS_ACROSS = 4;

const FIELDS: Fields<DeadValues> = {
  rate: oneOf(0.001, RATES),
  warmup: whole(0, 0, LONGEST_WARMUP),
  seed: SEED,
};

/** The units of a network, as the first steps of training kill them. */
export class DeadUnitsElement extends ExperimentFigure<DeadValues, DeadCounts> {
  static override properties = propertiesOf(FIELDS);

  constructor() {
    super(FIELDS, (lab, { training }, values) => countDead(lab, training, values), []);
  }

  protected controls(): TemplateResult[] {
    return [
      stopsSlider('Rate', RATES, this.bind('rate')),
      slider('Warm-up', [0, LONGEST_WARMUP, 10], this.bind('warmup'), (steps) => counted(steps, 'step')),
    ];
  }

  protected panelsFor(counts: DeadCounts): PanelContent[] {
    const latest = counts.at(-1) ?? Array<number>(LAYERS).fill(0);
    const steps = STEPS_BETWEEN_COUNTS * Math.max(0, counts.length - 1);
    const share = percent(deadShare(counts));
    const curve: Curve = {
      points: counts.map((layers, count) => [count * STEPS_BETWEEN_COUNTS, mean(layers) as number]),
      style: ({ classes }) => ({ colour: classes[5], width: 2.5 }),
    };
    return [
      {
        shape: 'wide',
        title: 'The units',
        description: `The share of dead units in each layer: ${latest.map(percent).join(', ')}.`,
        readout: 'A hollow unit is dead',
        paint: (pen) => drawUnits(pen, latest),
      },
      {
        shape: 'wide',
        title: 'Dead units',
        description: `After ${steps} steps, ${share} of the units are dead.`,
        readout: html`<b>${share}</b> after ${steps} steps`,
        paint: curvesChart(stepScale(DEAD_STEPS), SHARE_SCALE, 'Step', [curve]),
      },
    ];
  }

  protected program(): string {
    const rule = { ...deadRule(this.values), maxSteps: DEAD_STEPS };
    return `${centredInputsProgram(preamble('load', { options: deadNetwork(this.values), rule }))}
const { model } = lab.trainNetwork(lab.initNetwork(...training, options), ...training, rule);
const { layers } = lab.inspectNetwork(model, ...training);
console.log('dead, by layer:', layers.slice(0, -1).map(({ dead }) => dead));`;
  }
}

/** A column of dots for each layer, with its dead units at the top. */
function drawUnits(pen: Pen, deadShares: number[]): void {
  const lines = UNITS / UNITS_ACROSS;
  const x = { range: [0.4, LAYERS + 0.6], ticks: range(1, LAYERS + 1) } as const;
  drawChart(pen, { x, y: { range: [-1, lines], ticks: [] }, across: 'Hidden layer' }, (frame) => {
    const gap = 1 / (UNITS_ACROSS + 1);
    const radius = 0.36 * Math.min(gap * frame.scale[0], frame.scale[1]);
    for (const [layer, share] of deadShares.entries()) {
      const living = Math.round(UNITS * (1 - share));
      for (const unit of range(UNITS)) {
        const offset = gap * ((unit % UNITS_ACROSS) - (UNITS_ACROSS - 1) / 2);
        const dot = circle(frame.toPixel([layer + 1 + offset, Math.floor(unit / UNITS_ACROSS)]), radius);
        if (unit < living) fill(pen, dot, pen.palette.model);
        else stroke(pen, dot, { colour: pen.palette.classes[5], alpha: 0.7 });
      }
    }
  });
}
