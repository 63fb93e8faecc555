import { minIndex } from 'd3-array';
import type { TemplateResult } from 'lit';
import { type Fields, flag, SEED } from '../../elements/fields.js';
import { propertiesOf } from '../../elements/figure.js';
import { preamble } from '../../elements/program.js';
import type { Scale } from '../../plot/chart.js';
import { segments } from '../../ui/controls.js';
import type { PanelContent } from '../../ui/panel.js';
import { ExperimentFigure } from '../12-depth/experiment-figure.js';
import { centredInputsProgram } from '../12-depth/inputs.js';
import { sweepChart } from './sweep-chart.js';
import {
  bestRate,
  sweepWidths,
  WIDTH_RATES,
  WIDTH_RULE,
  WIDTHS,
  type WidthLosses,
  type WidthValues,
  widthNetwork,
} from './widths.js';

const FIELDS: Fields<WidthValues> = { mup: flag(false), seed: SEED };

const RULE_OPTIONS = [
  [false, 'Standard'],
  [true, 'µP'],
] as const;

const POWERS = WIDTH_RATES.map(Math.log2);
const rateLabel = (rate: number): string => `1/${1 / rate}`;
const RATE_SCALE: Scale = {
  range: [POWERS[0] - 0.4, POWERS[POWERS.length - 1] + 0.1],
  ticks: POWERS.filter((_, index) => index % 2 === 0),
  label: (power) => rateLabel(2 ** power),
};
/** Both axes are logarithmic. A loss beyond the end of this one is drawn at the end. */
const LOSS_TICKS = [0.1, 0.2, 0.5, 1, 2];
const HIGHEST_LOSS = 3;
const LOSS_SCALE: Scale = {
  range: [Math.log2(0.09), Math.log2(1.15 * HIGHEST_LOSS)],
  ticks: LOSS_TICKS.map(Math.log2),
  label: (power) => String(Number((2 ** power).toPrecision(1))),
};

/** The loss against the rate, at three widths. */
export class WidthsElement extends ExperimentFigure<WidthValues, WidthLosses> {
  static override properties = propertiesOf(FIELDS);

  constructor() {
    super(
      FIELDS,
      (lab, { training }, values) => sweepWidths(lab, training, values),
      WIDTHS.map(() => []),
    );
  }

  protected controls(): TemplateResult[] {
    return [segments('Scaling', RULE_OPTIONS, this.bind('mup'))];
  }

  protected panelsFor(losses: WidthLosses): PanelContent[] {
    const isWhole = (swept: number[]): boolean => swept.length === WIDTH_RATES.length;
    const sweeps = losses.map((swept, index) => {
      const points = swept.map((loss, rate) => [POWERS[rate], Math.log2(Math.min(loss, HIGHEST_LOSS))]);
      return {
        name: `${WIDTHS[index]} units`,
        points,
        best: isWhole(swept) ? points[minIndex(swept)] : undefined,
      };
    });
    const bests = losses
      .filter(isWhole)
      .map((swept, index) => `${rateLabel(bestRate(swept))} at ${WIDTHS[index]} units`);
    const readout = `Best rate: ${bests.join(', ') || '…'}`;
    return [
      {
        shape: 'wide',
        title: 'Loss in the second epoch',
        description: `The loss at ${WIDTH_RATES.length} rates, for each width. ${readout}.`,
        readout,
        paint: sweepChart(RATE_SCALE, LOSS_SCALE, 'Rate', sweeps),
      },
    ];
  }

  protected program(): string {
    const networks = WIDTHS.map((width) => widthNetwork(width, this.values));
    return `${centredInputsProgram(preamble('load', { networks, rates: WIDTH_RATES, rule: WIDTH_RULE }))}
for (const options of networks) {
  const start = lab.initNetwork(...training, options);
  const losses = rates.map((rate) => lab.trainNetwork(start, ...training, { ...rule, rate }).loss.at(-1));
  console.log('width:', options.hidden[0], 'losses:', losses);
}`;
  }
}
