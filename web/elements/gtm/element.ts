import type { Lab } from 'initlab';
import type { Axes } from '../../plot/axes.js';
import type { Dataset } from '../data/dataset.js';
import { axesOf, type Selection, selectFrom } from '../data/selection.js';
import { changes, DataFigure } from '../data-figure.js';
import {
  type Control,
  group,
  type Option,
  optionsOf,
  segments,
  select,
  slider,
  toggle,
  when,
} from '../ui/controls.js';
import { symbolEntry } from '../ui/legend.js';
import { Panel, panelRow } from '../ui/panel.js';
import { seedBox } from '../ui/seed-box.js';
import { transport } from '../ui/transport.js';
import { latentView } from './latent-view.js';
import { mapView } from './map-view.js';
import { type GtmResult, type GtmRun, gtmProgram, Trainer } from './runs.js';
import {
  BASIS_NAMES,
  GTM_FIELDS,
  type GtmState,
  MOST_CENTRES,
  MOST_ITERATIONS,
  MOST_LATENT,
  SAMPLE_NAMES,
  STAGE,
  STAGES,
} from './state.js';
import { type Turnable, turnByDragging, turningKeys } from './turning.js';

const VIEW_SETTINGS = [
  'controls',
  'examples',
  'inset',
  'plain',
  'noise',
  'threads',
  'turn',
  'tilt',
  'iterations',
];
const START_SETTINGS = Object.keys(GTM_FIELDS).filter(
  (name) => !VIEW_SETTINGS.includes(name),
) as (keyof GtmState)[];

/** `<initlab-gtm>`: a map's first curve or sheet over the data, beside its latent space. */
export class GtmElement extends DataFigure<GtmState, GtmResult> {
  static observedAttributes = [...Object.keys(GTM_FIELDS), 'points'];

  protected readonly plots = [new Panel(), new Panel()];
  readonly #inset = new Panel();
  readonly #trainers = this.plots.map(() => new Trainer());
  readonly #turnable: Turnable = {
    angles: () => (this.result?.rows[0].length === 3 ? this.state : undefined),
    turnTo: (angles) => this.update(angles),
  };
  #insetKey = '';

  constructor() {
    super(GTM_FIELDS);
  }

  protected build(): Control[] {
    for (const plot of this.plots) {
      this.editor.attach(plot);
      turnByDragging(plot, this.#turnable);
    }
    const stages = STAGES.map((name, index): Option<number> => [index + 1, `${index + 1}. ${name}`]);
    const player = transport({
      host: this,
      step: this.bind('iterations'),
      limit: MOST_ITERATIONS,
      isFinished: () => !this.result,
    });
    const usesSeed = (): boolean => this.state.sample !== 'regular' || this.state.starts.includes('random');
    return [
      this.dataControls(true),
      panelRow(() => this.#panels),
      when(
        () => !this.state.plain,
        this.legend(() => this.#symbols()),
      ),
      group(
        'controls',
        this.offer(
          'stage',
          segments('Build the start', () => stages, this.bind('stage')),
        ),
        this.offer('training', player),
        this.offer(
          'sample',
          segments('Latent sample', () => optionsOf(SAMPLE_NAMES), this.bind('sample')),
        ),
        when(() => this.state.controls.includes('seed') && usesSeed(), seedBox(this.bind('seed'))),
        this.offer('noise', toggle('Noise circles', this.bind('noise'))),
        this.editControls(),
      ),
      group(
        'controls',
        ...this.#shapeControls(),
        this.offer('threads', toggle('Tie points to nodes', this.bind('threads'))),
      ),
    ];
  }

  protected select(dataset: Dataset, { columns, classes, drawn, starts }: GtmState): Selection {
    if (starts.length === 0) throw new Error('“starts” must name at least one start.');
    if (![0, 2, 3].includes(columns.length)) throw new Error('“columns” must name two or three columns.');
    const shown = columns.length ? columns : dataset.width === 3 ? [0, 1, 2] : (dataset.plane ?? [0, 1]);
    return selectFrom(dataset, shown, classes.length ? classes : [...dataset.classes.keys()], drawn);
  }

  protected axesFor(selection: Selection): Axes {
    return axesOf(selection, this.#panels.length < 3 ? 4 / 3 : 1, 0.14);
  }

  protected override amend(patch: Partial<GtmState>): Partial<GtmState> {
    if (patch.iterations) return super.amend({ ...patch, stage: STAGE.noise });
    return super.amend(changes(this.state, patch, START_SETTINGS) ? { iterations: 0, ...patch } : patch);
  }

  protected draw(lab: Lab): GtmResult {
    const { state } = this;
    const { rows } = this.view.selection;
    let runs: GtmRun[] = [];
    try {
      if (rows.length < 2) throw new Error('A map needs at least two different points. Add some.');
      if (state.sample !== 'regular' && state.centres > state.latent) {
        throw new Error('A random sample needs at least as many latent points as basis functions.');
      }
      runs = state.starts.map((start, index) => this.#trainers[index].runTo(lab, rows, start, state));
    } finally {
      // Without a map the points are still drawn, so that the reader can mend them.
      for (const panel of this.#panels) panel.shape = this.#panels.length < 3 ? 'wide' : 'square';
      for (const index of state.starts.keys()) this.#showMap(lab, this.plots[index], runs[index]);
      if (state.inset) this.#showInset(lab, runs[0]);
    }
    return { rows, iterations: state.iterations, runs };
  }

  protected program(result: GtmResult): string {
    return gtmProgram(result, this.state);
  }

  get #panels(): Panel[] {
    return [...(this.state.inset ? [this.#inset] : []), ...this.plots.slice(0, this.state.starts.length)];
  }

  #shapeControls(): Control[] {
    const count = (side: number): string =>
      this.state.dimensions === 2 && this.state.sample === 'regular'
        ? `${side} × ${side}`
        : `${side ** this.state.dimensions}`;
    const hasWidth = (): boolean => this.state.controls.includes('width') && this.state.basis === 'gaussian';
    return [
      this.offer('size', slider('Latent points', [2, MOST_LATENT, 1], this.bind('latent'), count)),
      this.offer('size', slider('Basis functions', [2, MOST_CENTRES, 1], this.bind('centres'), count)),
      this.offer(
        'basis',
        select('Basis', () => optionsOf(BASIS_NAMES), this.bind('basis')),
      ),
      when(hasWidth, slider('Width', [0.1, 8, 0.1], this.bind('width'))),
    ];
  }

  #symbols(): HTMLElement[] {
    const { noise, dimensions, stage } = this.state;
    const isFlat = this.view.selection.columns.length === 2 && stage >= STAGE.axis;
    return [
      symbolEntry('node', 'node, coloured like its latent point'),
      ...(isFlat && dimensions === 1 ? [symbolEntry('axis', 'principal axis')] : []),
      ...(isFlat && noise && stage >= STAGE.noise ? [symbolEntry('noise', 'noise, of radius σ')] : []),
    ];
  }

  #showMap(lab: Lab, plot: Panel, run: GtmRun | undefined): void {
    const { selection, axes } = this.view;
    const content = mapView(lab, run, {
      selection,
      axes,
      state: this.state,
      overlay: (pen, frame) => this.editor.drawSelected(pen, frame, selection),
    });
    plot.keys = selection.columns.length === 3 ? turningKeys(this.#turnable) : this.editingKeys;
    plot.show({ ...content, description: this.editor.describeSelected(selection) + content.description });
  }

  /** Neither the data nor training changes the latent space, and its shading is slow to draw. */
  #showInset(lab: Lab, run: GtmRun | undefined): void {
    const { dimensions, sample, latent, centres, basis, width, seed, stage } = this.state;
    const key = JSON.stringify([
      Boolean(run),
      dimensions,
      sample,
      latent,
      centres,
      basis,
      width,
      seed,
      stage,
    ]);
    if (key === this.#insetKey) return;
    this.#insetKey = key;
    if (run) this.#inset.show(latentView(lab, run.model, stage));
    else this.#inset.showWaiting('Latent space');
  }
}
