import { type FitGtmOptions, type Gtm, toRows } from 'initlab';
import { html } from 'lit';
import { choice, type Fields, list, whole } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import { preamble } from '../../elements/program.js';
import { optionsOf, segments } from '../../ui/controls.js';
import { percent } from '../../ui/format.js';
import { legend } from '../../ui/legend.js';
import { embeddedMap, embeddedMapStyles, showRows } from '../10-map/embedded-map.js';
import { SUBJECTS } from '../10-map/subjects.js';
import {
  DIGIT_COUNT,
  DIGITS_CREDIT,
  digitsProgram,
  drawDigit,
  type LabelledTable,
  loadDigits,
} from '../digits.js';
import { whenNear } from '../page/near.js';
import { sharedWorker } from '../worker.js';
import { nearestNeighbourAccuracy } from './neighbours.js';
import type { Start } from './runs.js';

const START_NAMES: Record<Start, string> = { pca: 'Flat', neighbours: 'Neighbour' };

const OPTIONS: Record<Start, FitGtmOptions> = {
  pca: SUBJECTS.digits.options,
  neighbours: { start: 'neighbours', standardize: false, seed: 1 },
};

interface Values {
  start: Start;
  /** The rows that are selected on the map. */
  selection: number[];
}

const FIELDS: Fields<Values> = {
  start: choice('neighbours', ['pca', 'neighbours']),
  selection: list([], whole(0, 0, DIGIT_COUNT - 1)),
};

export interface DigitMap {
  model: Gtm;
  labels: string[];
  places: number[][];
  /** The share of the digits whose nearest neighbour on the map is the same digit. */
  alike: number;
}

/** The digits on the map of either start. */
export class DigitsFigure extends Figure<Values, DigitMap> {
  static override properties = propertiesOf(FIELDS);
  static override styles = [Figure.styles, embeddedMapStyles];

  readonly #map = embeddedMap('select unusual');
  readonly #near = whenNear(this);
  readonly #maps: Partial<Record<Start, DigitMap>> = {};
  #digits: Promise<LabelledTable> | undefined;

  constructor() {
    super(FIELDS);
    this.#map.addEventListener('initlab-select', () => this.choose({ selection: this.#map.selection }));
  }

  protected renderParts(): unknown {
    const score =
      this.result &&
      `${percent(this.result.alike)} of the digits have the same digit as their nearest neighbour.`;
    return html`${segments('Start', optionsOf(START_NAMES), this.bind('start'))}
      <p class="probe-reading" aria-live="polite">${score}</p>${this.#map}${legend([], [DIGITS_CREDIT])}`;
  }

  override reset(settings?: Record<string, unknown>): void {
    super.reset(settings);
    this.#map.probe = undefined;
    this.#map.showAll();
  }

  protected async draw(): Promise<DigitMap> {
    this.#digits ??= this.#near.then(loadDigits);
    const digits = await this.#digits;
    const { start } = this.values;
    this.#maps[start] ??= await mapOf(digits, start);
    if (!this.#map.data) showRows(this.#map, digits, 'Digit');
    Object.assign(this.#map, { model: this.#maps[start].model, drawRow: drawDigit });
    // Setting the same rows again would drop the reader's filters.
    const { selection } = this.values;
    if (`${selection}` !== `${this.#map.selection}`) this.#map.selection = selection;
    await this.#map.ready;
    return this.#maps[start];
  }

  protected program(): string {
    return `${digitsProgram(preamble('load', { options: OPTIONS[this.values.start] }))}
const { model } = lab.fitGtm(x, options);
console.log('places', [...lab.project(model, x).positions.data]);`;
  }
}

async function mapOf({ rows, labels }: LabelledTable, start: Start): Promise<DigitMap> {
  const worker = await sharedWorker();
  const { model } = await worker.fitGtm(rows, OPTIONS[start]);
  const places = toRows((await worker.project(model, rows)).positions);
  return { model, labels, places, alike: nearestNeighbourAccuracy(places, labels) };
}
