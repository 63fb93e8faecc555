import type { InitNetworkOptions, Network } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { choice, type Fields, SEED } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import { lossPlot, runStroke } from '../../elements/network/panels.js';
import { preamble } from '../../elements/program.js';
import { seedBox } from '../../elements/seed-box.js';
import type { Curve } from '../../plot/curves.js';
import { controlRow, segments } from '../../ui/controls.js';
import { percent } from '../../ui/format.js';
import { legend } from '../../ui/legend.js';
import { type PanelContent, waiting } from '../../ui/panel.js';
import { inputsProgram, loadInputs } from '../6-scale/inputs.js';
import { DIGITS_CREDIT } from '../digits.js';
import { whenNear } from '../page/near.js';
import { sharedWorker } from '../worker.js';
import { FISHER, hiddenOutputs, solvingLines } from './solve.js';

const UNIT_COUNTS = ['16', '64', '256'] as const;
const EPOCHS = 10;
const ONE_EPOCH = { rate: 0.1, batch: 32, shuffle: true, maxEpochs: 1 };
/** The axis of wrong digits ends at this percentage, so that the differences after the first epoch can be seen. */
const HIGHEST_PERCENTAGE = 50;

interface Values {
  units: (typeof UNIT_COUNTS)[number];
  seed: number;
}

const FIELDS: Fields<Values> = { units: choice('64', UNIT_COUNTS), seed: SEED };

/** The shares of the unseen digits that are wrong. */
interface Errors {
  solved: number;
  /** At Glorot's start, and then after each epoch. */
  trained: number[];
}

/** The solve against gradient descent, on digits that neither has seen. */
export class SolveDigitsElement extends Figure<Values, Errors> {
  static override properties = propertiesOf(FIELDS);

  readonly #near = whenNear(this);

  constructor() {
    super(FIELDS);
    this.panels.contents = [waiting('Racing…', 'wide')];
  }

  protected renderParts(): TemplateResult {
    const counts = UNIT_COUNTS.map((count) => [count, count] as const);
    return html`
      ${this.panels.render()}
      ${legend([], [DIGITS_CREDIT])}
      ${controlRow(segments('Hidden units', counts, this.bind('units')), seedBox(this.bind('seed')))}`;
  }

  protected async draw(): Promise<Errors> {
    await this.#near;
    const [{ training, heldOut }, worker] = await Promise.all([loadInputs(), sharedWorker()]);
    const { rows, labels } = training;
    const options = this.#options;
    const errorOf = async (model: Network): Promise<number> =>
      (await worker.inspectNetwork(model, heldOut.rows, heldOut.labels)).error;

    const pairs = await worker.initNetwork(rows, labels, { ...options, method: 'pairs' });
    const [hidden] = pairs.layers;
    const last = await worker.initPerceptron(hiddenOutputs(hidden, rows), labels, FISHER);
    const solved = await errorOf({ ...pairs, layers: [hidden, last.weights] });

    let model = await worker.initNetwork(rows, labels, { ...options, method: 'glorot' });
    const trained = [await errorOf(model)];
    while (trained.length <= EPOCHS) {
      ({ model } = await worker.trainNetwork(model, rows, labels, ONE_EPOCH));
      trained.push(await errorOf(model));
    }
    this.panels.contents = [errorsPanel({ solved, trained })];
    return { solved, trained };
  }

  protected program(): string {
    const rule = { ...ONE_EPOCH, maxEpochs: EPOCHS };
    return `${inputsProgram(preamble('load, toRows', { options: this.#options, rule }))}
const pairs = lab.initNetwork(...training, { ...options, method: 'pairs' });
const [hidden] = pairs.layers;
${solvingLines('training[0]', 'training[1]')}
const start = lab.initNetwork(...training, { ...options, method: 'glorot' });
const trained = lab.trainNetwork(start, ...training, rule).model;
for (const model of [solved, trained]) console.log(lab.inspectNetwork(model, ...aside).error);`;
  }

  get #options(): InitNetworkOptions {
    const { units, seed } = this.values;
    return { hidden: [Number(units)], activation: 'tanh', gain: 1, standardize: false, seed };
  }
}

function errorsPanel({ solved, trained }: Errors): PanelContent {
  const curves: Curve[] = [
    {
      name: 'Glorot',
      points: trained.map((error, epoch) => [epoch, 100 * error]),
      style: (palette) => runStroke(palette, 1),
    },
    {
      name: 'Solved',
      points: [0, EPOCHS].map((epoch) => [epoch, 100 * solved]),
      style: (palette) => runStroke(palette, 2),
    },
  ];
  const outcome = `Solved: ${percent(solved)} wrong. Glorot, after ${EPOCHS} epochs: ${percent(trained[EPOCHS])}.`;
  return {
    shape: 'wide',
    title: 'Percentage wrong, by epoch',
    description: outcome,
    readout: outcome,
    paint: lossPlot(curves, EPOCHS, HIGHEST_PERCENTAGE),
  };
}
