import type { InitNetworkOptions, NetworkMethod } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { example } from '../../elements/data/examples.js';
import { type Subset, subsetOf } from '../../elements/data/subset.js';
import { choice, type Fields } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import { lossPlot, RUN_STYLES } from '../../elements/network/panels.js';
import { RULE, startOptions } from '../../elements/network/runs.js';
import { METHOD_NAMES, MOST_UNITS, NETWORK_FIELDS } from '../../elements/network/state.js';
import { literal, preamble } from '../../elements/program.js';
import type { Curve } from '../../plot/curves.js';
import { controlRow, optionsOf, segments, slider } from '../../ui/controls.js';
import { type PanelContent, waiting } from '../../ui/panel.js';
import { background } from '../background.js';
import { whenNear } from '../page/near.js';

const SETS = { xor: 'XOR', rings: 'Rings', spirals: 'Spirals' };
const EPOCHS = { xor: 100, rings: 100, spirals: 400 };
const METHODS: NetworkMethod[] = ['constant', 'glorot', 'pairs'];
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const GOAL = 0.2;

interface Values {
  example: keyof typeof SETS;
  units: number;
}

const FIELDS: Fields<Values> = {
  example: choice('rings', ['xor', 'rings', 'spirals']),
  units: NETWORK_FIELDS.units,
};

interface Racer {
  method: NetworkMethod;
  /** For each seed, the loss in each epoch. */
  losses: number[][];
  /** The epochs that the middle run takes to reach the goal, or null if it never does. */
  median: number | null;
}

/** The three starts, trained from several seeds. */
export class SeedsElement extends Figure<Values, Racer[]> {
  static override properties = propertiesOf(FIELDS);

  readonly #near = whenNear(this);

  constructor() {
    super(FIELDS);
    this.panels.contents = [waiting('Racing…', 'wide')];
  }

  protected renderParts(): TemplateResult {
    return html`
      ${this.panels.render()}
      ${controlRow(
        segments('Data', optionsOf(SETS), this.bind('example')),
        slider('Hidden units', [1, MOST_UNITS, 1], this.bind('units')),
      )}`;
  }

  protected async draw(): Promise<Racer[]> {
    await this.#near;
    const worker = await background();
    const { rows, labels } = this.#points;
    const options = this.#options;
    const maxEpochs = EPOCHS[this.values.example];
    const race = async (method: NetworkMethod): Promise<Racer> => {
      const runs = SEEDS.map(async (seed) => {
        const start = await worker.initNetwork(rows, labels, { ...options, method, seed });
        return (await worker.trainNetwork(start, rows, labels, { ...RULE, maxEpochs })).loss;
      });
      const losses = await Promise.all(runs);
      return { method, losses, median: medianTime(losses) };
    };
    const racers = await Promise.all(METHODS.map(race));
    this.panels.contents = [racePanel(racers, maxEpochs)];
    return racers;
  }

  protected program(): string {
    const { rows, labels } = this.#points;
    const rule = { ...RULE, maxEpochs: EPOCHS[this.values.example] };
    return `${preamble('load', { x: rows, labels, options: this.#options, rule })}
for (const method of ${literal(METHODS)}) {
  const epochs = ${literal(SEEDS)}.map((seed) => {
    const start = lab.initNetwork(x, labels, { ...options, method, seed });
    const { loss } = lab.trainNetwork(start, x, labels, rule);
    return 1 + loss.findIndex((value) => value < ${GOAL}) || Infinity;
  });
  console.log(method, epochs.sort((a, b) => a - b)[${(SEEDS.length - 1) / 2}]);
}`;
  }

  get #points(): Subset {
    return subsetOf(example(this.values.example), [0, 1], [0, 1], null);
  }

  get #options(): InitNetworkOptions {
    const { seed: _, ...options } = startOptions({ ...this.values, activation: 'tanh', gain: 1, seed: 0 });
    return options;
  }
}

function medianTime(losses: number[][]): number | null {
  const times = losses.map((run) => 1 + run.findIndex((loss) => loss < GOAL)).filter((time) => time > 0);
  return times.sort((a, b) => a - b)[(losses.length - 1) / 2] ?? null;
}

function racePanel(racers: Racer[], epochs: number): PanelContent {
  const goal: Curve = {
    points: [
      [0, GOAL],
      [epochs, GOAL],
    ],
    style: ({ ink }) => ({ colour: ink, dash: [1, 4] }),
  };
  const curves = racers.flatMap(({ method, losses }, index) =>
    losses.map(
      (run, seed): Curve => ({
        name: seed === 0 ? METHOD_NAMES[method] : undefined,
        points: run.map((loss, epoch) => [epoch + 1, loss]),
        style: (palette) => ({ colour: RUN_STYLES[index](palette).colour, alpha: index === 0 ? 0.25 : 0.6 }),
      }),
    ),
  );
  const times = racers
    .map(({ method, median }) => `${METHOD_NAMES[method]} ${median ?? `over ${epochs}`}`)
    .join(', ');
  return {
    shape: 'wide',
    title: 'Loss by epoch',
    headline: `${SEEDS.length} seeds each`,
    description: `Median epochs to a loss of ${GOAL}: ${times}.`,
    readout: html`Median epochs to the dotted line: <b>${times}</b>`,
    paint: lossPlot([goal, ...curves], epochs, 0.9),
  };
}
