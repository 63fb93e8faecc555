import type { Lab } from 'initlab';
import { html, nothing, type TemplateResult } from 'lit';
import type { Rows } from '../../plot/frame.js';
import { controlRow, type Option, optionsOf, segments, select, slider, toggle } from '../../ui/controls.js';
import { symbolEntry } from '../../ui/legend.js';
import { type PanelContent, waiting } from '../../ui/panel.js';
import { Player } from '../../ui/player.js';
import { DataFigure } from '../data-figure.js';
import { propertiesOf } from '../figure.js';
import { seedBox } from '../seed-box.js';
import { type DrawnRun, dataView } from './data-view.js';
import { fitView } from './fit-view.js';
import { latentView } from './latent-view.js';
import { GTM_RULES, hasWidePanels } from './rules.js';
import { type GtmResult, type GtmRun, GtmTrainer, gtmProgram } from './runs.js';
import { sheetOf } from './sheet.js';
import {
  BASIS_NAMES,
  GTM_FIELDS,
  type GtmValues,
  MOST_CENTRES,
  MOST_ITERATIONS,
  MOST_LATENT,
  SAMPLE_NAMES,
  STAGE,
  STAGES,
  START_NAMES,
  WIDTH_RANGE,
} from './state.js';
import { turning } from './turning.js';

/** `<initlab-gtm>`: a map's first curve or sheet over the data, beside its latent space. */
export class GtmFigure extends DataFigure<GtmValues, GtmResult> {
  static override properties = propertiesOf(GTM_FIELDS);

  readonly #trainers = Object.keys(START_NAMES).map(() => new GtmTrainer());
  readonly #player = new Player(this, {
    step: () => this.bind('iterations'),
    limit: MOST_ITERATIONS,
    isFinished: () => !this.result,
  });
  #lastLatentPanel: { key: string; content: PanelContent } | undefined;

  constructor() {
    super(GTM_FIELDS, GTM_RULES);
  }

  protected renderParts(): TemplateResult {
    const { plain, sample, starts } = this.values;
    const stages = STAGES.map((name, index): Option<number> => [index + 1, `${index + 1}. ${name}`]);
    const isFlat = this.plots.view.subset.columns.length === 2;
    const usesSeed = sample !== 'regular' || starts.includes('random');
    return html`
      ${this.plots.renderPickers()}
      ${this.panels.render()}
      ${plain ? nothing : this.plots.renderLegend(this.#symbols())}
      ${controlRow(
        this.offer('stage', segments('Build the start', stages, this.bind('stage'))),
        this.offer('training', this.#player.render()),
        this.offer('sample', segments('Latent sample', optionsOf(SAMPLE_NAMES), this.bind('sample'))),
        this.offer('seed', usesSeed ? seedBox(this.bind('seed')) : nothing),
        this.offer('noise', isFlat ? toggle('Noise circles', this.bind('noise')) : nothing),
      )}
      ${controlRow(
        ...this.#shapeControls(),
        this.offer('threads', isFlat ? toggle('Tie points to nodes', this.bind('threads')) : nothing),
        this.plots.renderEditing(),
      )}`;
  }

  protected draw(lab: Lab): GtmResult {
    const { values } = this;
    const { rows } = this.plots.view.subset;
    let runs: GtmRun[] = [];
    try {
      if (rows.length < 2) throw new Error('A map needs at least two different points. Add some.');
      if (values.sample !== 'regular' && values.centres > values.latent) {
        throw new Error('A random sample needs at least as many latent points as basis functions.');
      }
      runs = values.starts.map((start, index) =>
        this.#trainers[index].runTo(lab, this.plots.view.subset, start, values),
      );
    } finally {
      // Without a map the points are still drawn, so that the reader can mend them.
      this.panels.contents = this.#panelsFor(lab, runs);
    }
    return { rows, iterations: values.iterations, runs };
  }

  protected program(result: GtmResult): string {
    return gtmProgram(result, this.values);
  }

  #panelsFor(lab: Lab, runs: GtmRun[]): PanelContent[] {
    const { starts, inset, curve, stage } = this.values;
    // The early stages are about the latent space alone, so the data is drawn without its sheets.
    const drawnRuns =
      stage >= STAGE.axis ? runs.map((run) => ({ ...run, sheet: sheetOf(lab, run.model) })) : [];
    const framed = drawnRuns.flatMap(({ sheet }) => sheet.nodes);
    const shape = hasWidePanels(this.values) ? 'wide' : 'square';
    const panels = starts.map((_, index) => this.#plot(lab, drawnRuns[index], framed));
    if (inset)
      panels.unshift({ ...this.#latentPanel(lab, runs[0]), isMinor: true, leads: stage < STAGE.axis });
    if (curve) {
      const hasFit = runs.length > 0 && stage >= STAGE.noise;
      panels.push({ ...(hasFit ? fitView(runs) : waiting('Fit by iteration')), isMinor: true });
    }
    return panels.map((panel) => ({ ...panel, shape }));
  }

  #shapeControls(): unknown[] {
    const { dimensions, sample, basis } = this.values;
    const isGrid = dimensions === 2 && sample === 'regular';
    const count = (side: number): string => (isGrid ? `${side} × ${side}` : `${side ** dimensions}`);
    const hasWidth = basis === 'gaussian';
    return [
      this.offer('size', slider('Latent points', [2, MOST_LATENT, 1], this.bind('latent'), count)),
      this.offer('size', slider('Basis functions', [2, MOST_CENTRES, 1], this.bind('centres'), count)),
      this.offer('basis', select('Basis', optionsOf(BASIS_NAMES), this.bind('basis'))),
      this.offer('width', hasWidth ? slider('Width', [...WIDTH_RANGE, 0.1], this.bind('width')) : nothing),
    ];
  }

  #symbols(): TemplateResult[] {
    const { noise, dimensions, stage } = this.values;
    const hasFlatSheet = this.plots.view.subset.columns.length === 2 && stage >= STAGE.axis;
    return [
      symbolEntry('node', 'node, coloured like its latent point'),
      ...(hasFlatSheet && dimensions === 1 ? [symbolEntry('axis', 'principal axis')] : []),
      ...(hasFlatSheet && noise && stage >= STAGE.noise ? [symbolEntry('noise', 'noise, of radius σ')] : []),
    ];
  }

  #plot(lab: Lab, run: DrawnRun | undefined, framed: Rows): PanelContent {
    const { subset, axes } = this.plots.view;
    const content = dataView(lab, run, {
      subset,
      axes,
      values: this.values,
      framed,
      overlay: (pen, frame) => this.plots.drawSelected(pen, frame, subset),
    });
    const turnTo = (angles: Partial<GtmValues>): void => this.choose(angles);
    const plot = this.plots.editable(content, subset);
    return subset.columns.length === 3 ? { ...plot, ...turning(() => this.values, turnTo) } : plot;
  }

  /** Neither the data nor training changes the latent space, and its shading is slow to draw. */
  #latentPanel(lab: Lab, run: GtmRun | undefined): PanelContent {
    const { dimensions, sample, latent, centres, basis, width, seed, stage } = this.values;
    if (!run) return waiting('Latent space');
    const key = String([dimensions, sample, latent, centres, basis, width, seed, stage]);
    if (key !== this.#lastLatentPanel?.key)
      this.#lastLatentPanel = { key, content: latentView(lab, run.model, stage) };
    return this.#lastLatentPanel.content;
  }
}
