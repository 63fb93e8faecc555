import type { Gtm, Lab, Projection } from 'initlab';
import { html } from 'lit';
import { choice, type Fields, keysOf, layout, real, whole } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import type { MapLayer, MapProbe } from '../../elements/map/types.js';
import { literal } from '../../elements/program.js';
import type { Point } from '../../plot/frame.js';
import { placeOf } from '../../plot/places.js';
import { optionsOf, segments } from '../../ui/controls.js';
import { legend } from '../../ui/legend.js';
import { DIGIT_COUNT, type LabelledTable } from '../digits.js';
import { whenNear } from '../page/near.js';
import { sharedWorker } from '../worker.js';
import { responsibilityDiscs } from './discs.js';
import { embeddedMap, embeddedMapStyles, showRows } from './embedded-map.js';
import { SUBJECTS } from './subjects.js';
import { type Reading, readProbe } from './words.js';

const LAYER_NAMES = {
  generated: 'Generated digits',
  rows: 'Data only',
  classes: 'Class map',
  magnification: 'Magnification',
};

type Layer = keyof typeof LAYER_NAMES;

const MAP_LAYERS: Record<Layer, MapLayer> = {
  generated: 'generated',
  rows: 'none',
  classes: 'classes',
  magnification: 'stretching',
};

interface Values {
  subject: keyof typeof SUBJECTS;
  layer: Layer;
  /** The probe's place on the map, unless it is on a row. */
  across: number;
  up: number;
  /** The row under the probe, or −1. */
  row: number;
}

/** The latent square ends at 1, but the map's margins can be probed too, and its card reads the sheet there. */
const FURTHEST_PROBE = 10;
/** Rounding a place to this many decimals keeps links short, and changes no reading that the card shows. */
const PLACE_DECIMALS = 5;

const FIELDS: Fields<Values> = {
  subject: layout(choice('penguins', keysOf(SUBJECTS))),
  layer: choice('rows', keysOf(LAYER_NAMES)),
  across: real(0, -FURTHEST_PROBE, FURTHEST_PROBE),
  up: real(0, -FURTHEST_PROBE, FURTHEST_PROBE),
  row: whole(-1, -1, DIGIT_COUNT - 1),
};

function check(values: Values): void {
  const { size, noun } = SUBJECTS[values.subject];
  if (values.row >= size) throw new Error(`“row” must be below ${size}, the number of ${noun}s.`);
  if (!hasLayer(values, values.layer)) throw new Error(`Only digits have the layer “${values.layer}”.`);
}

interface Trained {
  data: LabelledTable;
  model: Gtm;
  projection: Projection;
}

/** A trained map of real data, which the reader probes. */
export class ProbedMap extends Figure<Values, Reading> {
  static override properties = propertiesOf(FIELDS);
  static override styles = [Figure.styles, embeddedMapStyles];

  readonly #map = embeddedMap('', () => this.#followProbe());
  readonly #near = whenNear(this);
  #trained: Promise<Trained> | undefined;
  /** The map's probe as last seen, so that only a new one changes the values. */
  #followed: MapProbe | undefined;

  constructor() {
    super(FIELDS, { check });
  }

  locate(place: Point): { x: number; y: number } {
    return this.#map.locate(place);
  }

  override reset(settings?: Record<string, unknown>): void {
    super.reset(settings);
    this.#map.showAll();
  }

  protected renderParts(): unknown {
    const { credit } = SUBJECTS[this.values.subject];
    const layers = optionsOf(LAYER_NAMES).filter(([layer]) => hasLayer(this.values, layer));
    return html`${segments('Layer', layers, this.bind('layer'))}${this.#map}
      <p class="probe-reading">${this.result && readProbe(this.result)}</p>${legend([], [credit])}`;
  }

  protected async draw(lab: Lab): Promise<Reading> {
    this.#trained ??= this.#train(lab);
    const { data, model, projection } = await this.#trained;
    const { layer, row, across, up } = this.values;
    const place: Point = row < 0 ? [across, up] : placeOf(projection.means, row);
    this.#map.layer = MAP_LAYERS[layer];
    // The reader's own probe is left alone, because the arrow keys go on from it.
    if (!this.#isAtProbe) {
      this.#followed = row < 0 ? { place } : { row };
      this.#map.probe = this.#followed;
    }
    await this.#map.ready;
    const generated = [...lab.reconstruct(model, [place]).data];
    const responsibilities = row < 0 ? [] : [...lab.responsibilities(model, [data.rows[row]]).data];
    return { data, model, projection, place, generated, row, responsibilities };
  }

  protected program({ data, place, row }: Reading): string {
    return [
      SUBJECTS[this.values.subject].opening(data.rows),
      'const { model } = lab.fitGtm(x, options);',
      "console.log('places', [...lab.project(model, x).positions.data]);",
      `console.log('generated', [...lab.reconstruct(model, ${literal([place])}).data]);`,
      ...(row < 0
        ? []
        : [`console.log('responsibilities', [...lab.responsibilities(model, [x[${row}]]).data]);`]),
      ...layerProgram(data, this.values.layer),
    ].join('\n');
  }

  async #train(lab: Lab): Promise<Trained> {
    await this.#near;
    const { load, options, labelName, drawRow } = SUBJECTS[this.values.subject];
    const [data, worker] = await Promise.all([load(), sharedWorker()]);
    const { model } = await worker.fitGtm(data.rows, options);
    showRows(this.#map, data, labelName);
    Object.assign(this.#map, { model, drawRow, drawOver: responsibilityDiscs(lab, model, data.rows) });
    return { data, model, projection: await worker.project(model, data.rows) };
  }

  get #isAtProbe(): boolean {
    const { probe } = this.#map;
    return (
      probe !== undefined &&
      Object.entries(valuesOf(probe)).every(([name, value]) => this.values[name as keyof Values] === value)
    );
  }

  /** Hovering is only a preview. A click, a tap or a key moves the probe, and so enters the link. */
  #followProbe(): void {
    const { probe } = this.#map;
    if (probe && probe !== this.#followed) this.choose(valuesOf(probe));
    this.#followed = probe;
  }
}

function valuesOf(probe: MapProbe): Partial<Values> {
  if ('row' in probe) return { row: probe.row };
  const [across, up] = probe.place.map((coordinate) => Number(coordinate.toFixed(PLACE_DECIMALS)));
  return { across, up, row: -1 };
}

function hasLayer({ subject }: Values, layer: Layer): boolean {
  return layer !== 'generated' || subject === 'digits';
}

function layerProgram({ labels }: LabelledTable, layer: Layer): string[] {
  if (layer === 'magnification') return ["console.log('magnification', [...lab.magnification(model)]);"];
  if (layer !== 'classes') return [];
  return [
    `const labels = ${literal(labels)};`,
    "console.log('classes', [...lab.classMap(model, x, labels).probabilities.data]);",
  ];
}
