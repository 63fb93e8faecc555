import type { InitNetworkOptions } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { choice, type Fields, keysOf, SEED, whole } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import { preamble } from '../../elements/program.js';
import { seedBox } from '../../elements/seed-box.js';
import { controlRow, optionsOf, segments, slider } from '../../ui/controls.js';
import { legend } from '../../ui/legend.js';
import { waiting } from '../../ui/panel.js';
import { DIGITS_CREDIT } from '../digits.js';
import { whenNear } from '../page/near.js';
import { sharedWorker } from '../worker.js';
import { inputsProgram, loadInputs } from './inputs.js';
import { curvesPanel, guessesPanel, type TrainedNetwork } from './training-plots.js';

const ACTIVATION_NAMES = { relu: 'ReLU', tanh: 'Tanh' };
const STARTS = {
  Small: { method: 'normal', gain: 0.01 },
  Glorot: { method: 'glorot', gain: 1 },
  He: { method: 'he', gain: 1 },
  Large: { method: 'normal', gain: 1 },
} as const;
const TRAINING_OPTIONS = { rate: 0.02, batch: 32, maxEpochs: 20, shuffle: true };
const UNITS = 32;
const MOST_LAYERS = 20;

interface Values {
  activation: keyof typeof ACTIVATION_NAMES;
  depth: number;
  seed: number;
}

const FIELDS: Fields<Values> = {
  activation: choice('relu', keysOf(ACTIVATION_NAMES)),
  depth: whole(10, 1, MOST_LAYERS),
  seed: SEED,
};

/** One deep network, trained on the digits from four scales of the same random weights. */
export class TrainingElement extends Figure<Values, TrainedNetwork[]> {
  static override properties = propertiesOf(FIELDS);

  readonly #near = whenNear(this);

  constructor() {
    super(FIELDS);
    this.panels.contents = [waiting('Training…', 'wide'), waiting('Training…', 'wide')];
  }

  protected renderParts(): TemplateResult {
    return html`
      ${this.panels.render()}
      ${legend([], [DIGITS_CREDIT])}
      ${controlRow(
        slider('Hidden layers', [1, MOST_LAYERS, 1], this.bind('depth')),
        segments('Activation', optionsOf(ACTIVATION_NAMES), this.bind('activation')),
        seedBox(this.bind('seed')),
      )}`;
  }

  protected async draw(): Promise<TrainedNetwork[]> {
    await this.#near;
    const [{ training, heldOut, pictures }, worker] = await Promise.all([loadInputs(), sharedWorker()]);
    const options = this.#options;
    const networks: TrainedNetwork[] = [];
    for (const [name, scale] of Object.entries(STARTS)) {
      const start = await worker.initNetwork(training.rows, training.labels, { ...options, ...scale });
      const { model, loss, stopReason } = await worker.trainNetwork(
        start,
        training.rows,
        training.labels,
        TRAINING_OPTIONS,
      );
      const guesses = await worker.classify(model, heldOut.rows);
      const accuracy = guesses.filter((guess, row) => guess === heldOut.labels[row]).length / guesses.length;
      networks.push({ name, loss, diverged: stopReason === 'diverged', guesses, accuracy });
      this.panels.contents = [
        curvesPanel(networks, TRAINING_OPTIONS.maxEpochs),
        guessesPanel(networks, Object.keys(STARTS), pictures, heldOut.labels),
      ];
      // Each network is shown as soon as it is trained.
      this.requestUpdate();
    }
    return networks;
  }

  protected program(): string {
    return `${inputsProgram(preamble('load', { options: this.#options, starts: STARTS, rule: TRAINING_OPTIONS }))}
for (const [name, scale] of Object.entries(starts)) {
  const start = lab.initNetwork(...training, { ...options, ...scale });
  const { model, stopReason } = lab.trainNetwork(start, ...training, rule);
  console.log(name, stopReason, 1 - lab.inspectNetwork(model, ...aside).error);
}`;
  }

  get #options(): InitNetworkOptions {
    const { depth, ...options } = this.values;
    return { hidden: Array(depth).fill(UNITS), ...options, standardize: false };
  }
}
