import type { Lab } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { examplePoints } from '../../elements/data/examples.js';
import { type Subset, shifted } from '../../elements/data/subset.js';
import { choice, type Fields, flag, keysOf, real } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import { MOST_SHIFT, PERCEPTRON_FIELDS } from '../../elements/perceptron/state.js';
import { seedBox } from '../../elements/seed-box.js';
import { controlRow, optionsOf, segments, slider, toggle } from '../../ui/controls.js';
import { waiting } from '../../ui/panel.js';
import { whenNear } from '../page/near.js';
import { sharedWorker } from '../worker.js';
import { errorsPanel, startsPanel, updatesPanel } from './panels.js';
import {
  compareOptions,
  type MethodRuns,
  type RaceOptions,
  raceProgram,
  resultsOf,
  startOf,
} from './race.js';

const EXAMPLE_TITLES = { blobs: 'Close', apart: 'Apart' };

interface Values extends RaceOptions {
  example: keyof typeof EXAMPLE_TITLES;
  shift: number;
}

const FIELDS: Fields<Values> = {
  example: choice('blobs', keysOf(EXAMPLE_TITLES)),
  shift: PERCEPTRON_FIELDS.shift,
  standardize: PERCEPTRON_FIELDS.standardize,
  seed: PERCEPTRON_FIELDS.seed,
  rate: real(1, 0.01, 100),
  zero: flag(false),
};

/** More random starts than this would hide the points. */
const LINES_DRAWN = 40;

/** The starts, trained to the end over hundreds of seeds. */
export class RaceElement extends Figure<Values, MethodRuns[]> {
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
    const exponentOfRate = {
      value: Math.log10(rate),
      set: (exponent: number) => this.choose({ rate: Number(`1e${exponent}`) }),
    };
    return html`
      ${this.panels.render()}
      ${controlRow(
        slider('Shift from the origin', [0, MOST_SHIFT, 0.5], this.bind('shift')),
        slider('Learning rate', [-2, 2, 1], exponentOfRate, () => String(rate)),
        segments('Classes', optionsOf(EXAMPLE_TITLES), this.bind('example')),
        toggle('Standardise', this.bind('standardize')),
        toggle('Zero start and mistake bound', this.bind('zero')),
        seedBox(this.bind('seed')),
      )}`;
  }

  protected async draw(lab: Lab): Promise<MethodRuns[]> {
    await this.#near;
    const points = this.#points;
    const options = this.values;
    const comparison = await (await sharedWorker()).compareInitializers(
      points.rows,
      points.labels,
      compareOptions(options),
    );
    const { results, geometry } = resultsOf(lab, points, comparison, options);
    const starts = results[0].seeds
      .slice(0, LINES_DRAWN)
      .map((seed) => startOf(lab, points, 'random', seed, options.standardize));
    this.panels.contents = [
      startsPanel(points, starts, options.standardize),
      errorsPanel(results),
      updatesPanel(results, geometry),
    ];
    return results;
  }

  protected program(): string {
    return raceProgram(this.#points, this.values);
  }

  get #points(): Subset {
    return shifted(examplePoints(this.values.example), this.values.shift);
  }
}
