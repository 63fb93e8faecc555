import type { TemplateResult } from 'lit';
import { type Fields, flag, keysOf, SEED } from '../../elements/fields.js';
import { propertiesOf } from '../../elements/figure.js';
import { preamble } from '../../elements/program.js';
import { OPTIMIZER_NAMES, SHARE_SCALE } from '../../elements/start/training.js';
import type { Scale } from '../../plot/chart.js';
import { toggle } from '../../ui/controls.js';
import { percent } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import { ExperimentFigure } from '../12-depth/experiment-figure.js';
import { centredInputsProgram } from '../12-depth/inputs.js';
import {
  GAIN_STEPS,
  GAINS,
  type GainErrors,
  type GainValues,
  gainNetwork,
  gainRules,
  sweepGains,
} from './gains.js';
import { sweepChart } from './sweep-chart.js';

const FIELDS: Fields<GainValues> = { warmup: flag(false), seed: SEED };

const GAIN_SCALE: Scale = {
  range: [-2.2, 2.1],
  ticks: [-2, -1, 0, 1, 2],
  label: (power) => ['¼', '½', '1', '2', '4'][power + 2],
};

/** One network, trained by each optimiser from each of several gains. */
export class GainsElement extends ExperimentFigure<GainValues, GainErrors> {
  static override properties = propertiesOf(FIELDS);

  constructor() {
    super(FIELDS, sweepGains, { sgd: [], adam: [] });
  }

  protected controls(): TemplateResult[] {
    return [toggle('Warm-up', this.bind('warmup'))];
  }

  protected panelsFor(errors: GainErrors): PanelContent[] {
    const sweeps = keysOf(errors).map((optimizer) => ({
      name: OPTIMIZER_NAMES[optimizer],
      points: errors[optimizer].map((error, index) => [Math.log2(GAINS[index]), error]),
    }));
    const outcomes = sweeps.map(
      ({ name, points }) => `${name}: ${points.map(([, error]) => percent(error)).join(', ')}.`,
    );
    return [
      {
        shape: 'wide',
        title: `Unseen digits wrong, after ${GAIN_STEPS} steps`,
        description: `At ${GAINS.length} gains, from ¼ to 4. ${outcomes.join(' ')}`,
        readout: 'Each dot is one network. A gain of 1 is He’s start',
        paint: sweepChart(GAIN_SCALE, SHARE_SCALE, 'Gain', sweeps),
      },
    ];
  }

  protected program(): string {
    const constants = { gains: GAINS, options: gainNetwork(this.values), rules: gainRules(this.values) };
    return `${centredInputsProgram(preamble('load', constants))}
for (const [name, rule] of Object.entries(rules)) {
  for (const gain of gains) {
    const { model } = lab.trainNetwork(lab.initNetwork(...training, { ...options, gain }), ...training, rule);
    console.log(name, 'gain:', gain, 'wrong:', lab.inspectNetwork(model, ...aside).error);
  }
}`;
  }
}
