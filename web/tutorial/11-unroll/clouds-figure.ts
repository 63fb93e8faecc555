import { toRows } from 'initlab';
import { html } from 'lit';
import { type Fields, real, whole } from '../../elements/fields.js';
import { Figure, propertiesOf } from '../../elements/figure.js';
import { preamble } from '../../elements/program.js';
import { drawPlot } from '../../plot/axes.js';
import { extentOf } from '../../plot/frame.js';
import { placesOf } from '../../plot/places.js';
import { drawScatter } from '../../plot/scatter.js';
import { controlRow, slider } from '../../ui/controls.js';
import { waiting } from '../../ui/panel.js';
import { whenNear } from '../page/near.js';
import { sharedWorker } from '../worker.js';
import { clouds, measureIslands, type ThirdCloud } from './clouds.js';
import { mapPainter } from './pictures.js';
import { OPTIONS } from './runs.js';

const FIELDS: Fields<ThirdCloud> = {
  distance: real(1, 1, 5),
  spread: real(1, 1, 4),
  count: whole(1, 1, 5),
};

export interface Islands {
  rows: number[][];
  places: number[][];
  /** The third cloud, in the data and on the map. */
  inData: ThirdCloud;
  onMap: Omit<ThirdCloud, 'count'>;
}

const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

function compared({ distance, spread }: Islands['onMap'], noun: string): string {
  return `The green ${noun} is ${times(distance)} as far from orange as blue is, and ${times(spread)} as wide.`;
}

/** Data that can be seen whole, beside its map. */
export class CloudsFigure extends Figure<ThirdCloud, Islands> {
  static override properties = propertiesOf(FIELDS);

  readonly #near = whenNear(this);

  constructor() {
    super(FIELDS);
    this.panels.contents = [waiting('The data'), waiting('Its map')];
  }

  protected renderParts(): unknown {
    return html`${this.panels.render()}${controlRow(
      slider('Distance', [1, 5, 0.5], this.bind('distance'), times),
      slider('Width', [1, 4, 0.5], this.bind('spread'), times),
      slider('Points', [1, 5, 1], this.bind('count'), times),
    )}`;
  }

  protected async draw(): Promise<Islands> {
    await this.#near;
    const worker = await sharedWorker();
    const inData = this.values;
    const { rows, cloudOf: classOf } = clouds(inData);
    const { model } = await worker.fitGtm(rows, OPTIONS.neighbours);
    const places = toRows((await worker.project(model, rows)).positions);
    const onMap = measureIslands(places, classOf);
    const truth = compared(inData, 'cloud');
    const seeming = compared(onMap, 'island');
    const axes = { extent: extentOf(rows), equalScales: true, bare: true };
    this.panels.contents = [
      {
        title: 'The data',
        description: truth,
        readout: truth,
        paint: (pen) =>
          drawPlot(pen, axes, (frame) => drawScatter(pen, frame, { places: placesOf(rows), classOf })),
      },
      {
        title: 'Its map',
        description: seeming,
        readout: seeming,
        paint: mapPainter({ places, classOf, model }),
      },
    ];
    return { rows, places, inData, onMap };
  }

  protected program({ rows }: Islands): string {
    return `${preamble('load', { x: rows, options: OPTIONS.neighbours })}
const { model } = lab.fitGtm(x, options);
console.log('places', [...lab.project(model, x).positions.data]);`;
  }
}
