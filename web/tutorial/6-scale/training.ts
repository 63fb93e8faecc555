import type { InitNetworkOptions } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { choice, type Fields, SEED, whole } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import { preamble } from '../../elements/program.js';
import { seedBox } from '../../elements/seed-box.js';
import { controlRow, optionsOf, segments, slider } from '../../ui/controls.js';
import { legend } from '../../ui/legend.js';
import { waiting } from '../../ui/panel.js';
import { background } from '../background.js';
import { DIGITS_CREDIT } from '../digits.js';
import { whenNear } from '../page/near.js';
import { inputsProgram, loadInputs } from './inputs.js';
import { curvesPanel, guessesPanel, type Pupil } from './training-plots.js';

const ACTIVATIONS = { relu: 'ReLU', tanh: 'Tanh' };
const STARTS = {
  Small: { method: 'normal', gain: 0.01 },
  Glorot: { method: 'glorot', gain: 1 },
  He: { method: 'he', gain: 1 },
  Large: { method: 'normal', gain: 1 },
} as const;
const RULE = { rate: 0.02, batch: 32, maxEpochs: 20, shuffle: true };
const UNITS = 32;
const DEEPEST = 20;

interface Values {
  activation: keyof typeof ACTIVATIONS;
  depth: number;
  seed: number;
}

const FIELDS: Fields<Values> = {
  activation: choice('relu', ['relu', 'tanh']),
  depth: whole(10, 1, DEEPEST),
  seed: SEED,
};

/** One deep network, trained on the digits from four scales of the same random weights. */
export class TrainingElement extends Figure<Values, Pupil[]> {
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
        slider('Hidden layers', [1, DEEPEST, 1], this.bind('depth')),
        segments('Activation', optionsOf(ACTIVATIONS), this.bind('activation')),
        seedBox(this.bind('seed')),
      )}`;
  }

  protected async draw(): Promise<Pupil[]> {
    await this.#near;
    const [{ training, aside, pictures }, worker] = await Promise.all([loadInputs(), background()]);
    const options = this.#options;
    const pupils: Pupil[] = [];
    for (const [name, scale] of Object.entries(STARTS)) {
      const start = await worker.initNetwork(training.rows, training.labels, { ...options, ...scale });
      const { model, loss, stopReason } = await worker.trainNetwork(
        start,
        training.rows,
        training.labels,
        RULE,
      );
      const guesses = await worker.classify(model, aside.rows);
      const right = guesses.filter((guess, row) => guess === aside.labels[row]).length / guesses.length;
      pupils.push({ name, loss, diverged: stopReason === 'diverged', guesses, right });
      this.panels.contents = [
        curvesPanel(pupils, RULE.maxEpochs),
        guessesPanel(pupils, Object.keys(STARTS), pictures, aside.labels),
      ];
      this.requestUpdate();
    }
    return pupils;
  }

  protected program(): string {
    return `${inputsProgram(preamble('load', { options: this.#options, starts: STARTS, rule: RULE }))}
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
