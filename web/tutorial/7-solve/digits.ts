import type { InitNetworkOptions } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { choice, type Fields, SEED } from '../../elements/fields.js';
import { propertiesOf } from '../../elements/figure.js';
import { shareWrong } from '../../elements/mistakes.js';
import { lossPlot, runStroke } from '../../elements/network/panels.js';
import { preamble } from '../../elements/program.js';
import { seedBox } from '../../elements/seed-box.js';
import { StagedFigure } from '../../elements/staged-figure.js';
import type { Curve } from '../../plot/curves.js';
import { controlRow, segments } from '../../ui/controls.js';
import { counted, percent } from '../../ui/format.js';
import { legend } from '../../ui/legend.js';
import { type PanelContent, waiting } from '../../ui/panel.js';
import { type Inputs, inputsProgram, loadInputs } from '../6-scale/inputs.js';
import { guessesPanel } from '../digit-guesses.js';
import { DIGITS_CREDIT } from '../digits.js';
import { whenNear } from '../page/near.js';
import { sharedWorker } from '../worker.js';
import { FISHER, hiddenOutputs, solvingLines } from './solve.js';

const UNIT_COUNTS = ['16', '64', '256'] as const;
const EPOCHS = 10;
const ONE_EPOCH = { rate: 0.1, batch: 32, shuffle: true, maxEpochs: 1 };
/** The axis of wrong digits ends at this percentage, so that the differences after the first epoch can be seen. */
const HIGHEST_PERCENTAGE = 50;

/** The styles of the two curves, which the bars share. */
const STROKES = { solved: 2, trained: 1 };

interface Values {
  units: (typeof UNIT_COUNTS)[number];
  seed: number;
}

const FIELDS: Fields<Values> = { units: choice('64', UNIT_COUNTS), seed: SEED };

/** The shares of the unseen digits that are wrong. */
interface Errors {
  solved?: number;
  /** At Glorot's start, and then after each epoch. */
  trained: number[];
  /** Each network's latest guesses for those digits. */
  guesses: { solved?: string[]; trained?: string[] };
}

/** The solve against gradient descent, on digits that neither has seen. */
export class SolveDigitsElement extends StagedFigure<Values, Errors> {
  static override properties = propertiesOf(FIELDS);

  readonly #near = whenNear(this);
  #inputs: Inputs | undefined;

  constructor() {
    super(FIELDS);
    this.panels.contents = [waiting('Racing…', 'wide'), waiting('Racing…', 'wide')];
  }

  protected renderParts(): TemplateResult {
    const counts = UNIT_COUNTS.map((count) => [count, count] as const);
    return html`
      ${this.panels.render()}
      ${legend([], [DIGITS_CREDIT])}
      ${controlRow(segments('Hidden units', counts, this.bind('units')), seedBox(this.bind('seed')))}`;
  }

  protected async *stages(): AsyncGenerator<Errors> {
    await this.#near;
    const [inputs, worker] = await Promise.all([loadInputs(), sharedWorker()]);
    this.#inputs = inputs;
    const { training, heldOut } = inputs;
    const { rows, labels } = training;
    const options = this.#options;
    yield { trained: [], guesses: {} };

    const pairs = await worker.initNetwork(rows, labels, { ...options, method: 'pairs' });
    const [hidden] = pairs.layers;
    const last = await worker.initPerceptron(hiddenOutputs(hidden, rows), labels, FISHER);
    const solvedGuesses = await worker.classify({ ...pairs, layers: [hidden, last.weights] }, heldOut.rows);
    const solved = shareWrong(solvedGuesses, heldOut.labels);

    let model = await worker.initNetwork(rows, labels, { ...options, method: 'glorot' });
    let trained: number[] = [];
    for (let epoch = 0; epoch <= EPOCHS; epoch++) {
      if (epoch > 0) model = (await worker.trainNetwork(model, rows, labels, ONE_EPOCH)).model;
      const trainedGuesses = await worker.classify(model, heldOut.rows);
      trained = [...trained, shareWrong(trainedGuesses, heldOut.labels)];
      yield { solved, trained, guesses: { solved: solvedGuesses, trained: trainedGuesses } };
    }
  }

  protected panelsFor(errors: Errors): PanelContent[] {
    const { solved, trained, guesses } = errors;
    const guessers = [
      { name: 'Solved', stroke: STROKES.solved, guesses: guesses.solved, share: solved },
      { name: 'Glorot', stroke: STROKES.trained, guesses: guesses.trained, share: trained.at(-1) },
    ];
    return [errorsPanel(errors), guessesPanel(guessers, 'wrong', this.#inputs as Inputs)];
  }

  protected program(): string {
    const rule = { ...ONE_EPOCH, maxEpochs: EPOCHS };
    return `${inputsProgram(preamble('load, toRows', { options: this.#options, rule }))}
const pairs = lab.initNetwork(...training, { ...options, method: 'pairs' });
const [hidden] = pairs.layers;
${solvingLines('training[0]', 'training[1]')}
const start = lab.initNetwork(...training, { ...options, method: 'glorot' });
const trained = lab.trainNetwork(start, ...training, rule).model;
for (const [name, model] of Object.entries({ solved, trained })) {
  console.log(name, 'share wrong:', lab.inspectNetwork(model, ...aside).error);
}`;
  }

  get #options(): InitNetworkOptions {
    const { units, seed } = this.values;
    return { hidden: [Number(units)], activation: 'tanh', gain: 1, standardize: false, seed };
  }
}

function errorsPanel({ solved, trained }: Errors): PanelContent {
  if (solved === undefined) return waiting('Solving…', 'wide');
  const epochs = trained.length - 1;
  const curves: Curve[] = [
    {
      name: 'Glorot',
      points: trained.map((error, epoch) => [epoch, 100 * error]),
      style: (palette) => runStroke(palette, STROKES.trained),
    },
    {
      name: 'Solved',
      points: [0, EPOCHS].map((epoch) => [epoch, 100 * solved]),
      style: (palette) => runStroke(palette, STROKES.solved),
    },
  ];
  const outcome = `Solved: ${percent(solved)} wrong. Glorot, after ${counted(epochs, 'epoch')}: ${percent(trained[epochs])}.`;
  return {
    shape: 'wide',
    title: '% wrong by epoch',
    headline: epochs < EPOCHS ? 'training…' : undefined,
    description: outcome,
    readout: outcome,
    paint: lossPlot(curves, EPOCHS, HIGHEST_PERCENTAGE),
  };
}
