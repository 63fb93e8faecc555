import type { Lab } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { example } from '../../elements/data/examples.js';
import { type Subset, shifted, subsetOf } from '../../elements/data/subset.js';
import { choice, type Fields, flag, real } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import { MOST_SHIFT, PERCEPTRON_FIELDS } from '../../elements/perceptron/state.js';
import { seedBox } from '../../elements/seed-box.js';
import { controlRow, optionsOf, segments, slider, toggle } from '../../ui/controls.js';
import { waiting } from '../../ui/panel.js';
import { background } from '../background.js';
import { whenNear } from '../page/near.js';
import { errorsPanel, startsPanel, updatesPanel } from './panels.js';
import { type Racer, type Rules, raceOptions, raceProgram, racersOf, startOf } from './race.js';

const SETS = { blobs: 'Close', apart: 'Apart' };

interface Values extends Rules {
  example: keyof typeof SETS;
  shift: number;
}

const FIELDS: Fields<Values> = {
  example: choice('blobs', ['blobs', 'apart']),
  shift: PERCEPTRON_FIELDS.shift,
  standardize: PERCEPTRON_FIELDS.standardize,
  seed: PERCEPTRON_FIELDS.seed,
  rate: real(1, 0.01, 100),
  zero: flag(false),
};

const LINES_DRAWN = 40;

/** The starts, trained to the end over hundreds of seeds. */
export class RaceElement extends Figure<Values, Racer[]> {
  static override properties = propertiesOf(FIELDS);

  readonly #near = whenNear(this);

  constructor() {
    super(FIELDS);
    this.panels.contents = [
      { ...waiting('Racing…'), isMinor: true },
      waiting('Racing…', 'tall'),
      waiting('Racing…', 'tall'),
    ];
  }

  protected renderParts(): TemplateResult {
    const { rate } = this.values;
    const power = {
      value: Math.log10(rate),
      set: (exponent: number) => this.choose({ rate: Number(`1e${exponent}`) }),
    };
    return html`
      ${this.panels.render()}
      ${controlRow(
        slider('Shift from the origin', [0, MOST_SHIFT, 0.5], this.bind('shift')),
        slider('Learning rate', [-2, 2, 1], power, () => String(rate)),
        segments('Classes', optionsOf(SETS), this.bind('example')),
        toggle('Standardise', this.bind('standardize')),
        toggle('Zero start and mistake bound', this.bind('zero')),
        seedBox(this.bind('seed')),
      )}`;
  }

  protected async draw(lab: Lab): Promise<Racer[]> {
    await this.#near;
    const points = this.#points;
    const rules = this.values;
    const comparison = await (await background()).compareInitializers(
      points.rows,
      points.labels,
      raceOptions(rules),
    );
    const { racers, geometry } = racersOf(lab, points, comparison, rules);
    const starts = racers[0].seeds
      .slice(0, LINES_DRAWN)
      .map((seed) => startOf(lab, points, 'random', seed, rules.standardize));
    this.panels.contents = [
      startsPanel(points, starts, rules.standardize),
      errorsPanel(racers),
      updatesPanel(racers, geometry),
    ];
    return racers;
  }

  protected program(): string {
    return raceProgram(this.#points, this.values);
  }

  get #points(): Subset {
    return shifted(subsetOf(example(this.values.example), [0, 1], [0, 1], null), this.values.shift);
  }
}
