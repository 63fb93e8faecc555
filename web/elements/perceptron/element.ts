import type { Lab, PerceptronMethod } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { drawPlot } from '../../plot/axes.js';
import { placesOf } from '../../plot/places.js';
import { drawScatter } from '../../plot/scatter.js';
import { controlRow, slider, toggle } from '../../ui/controls.js';
import { counted } from '../../ui/format.js';
import { symbolEntry } from '../../ui/legend.js';
import type { PanelContent } from '../../ui/panel.js';
import { Player } from '../../ui/player.js';
import { checkBothClasses } from '../data/two-classes.js';
import { DataFigure } from '../data-figure.js';
import { propertiesOf } from '../figure.js';
import { tally } from '../mistakes.js';
import { seedBox } from '../seed-box.js';
import { drawRun } from './picture.js';
import { hasWidePanels, PERCEPTRON_RULES } from './rules.js';
import { type PerceptronResult, type PerceptronRun, perceptronProgram, runMethod } from './runs.js';
import {
  METHOD_NAMES,
  MOST_SHIFT,
  MOST_UPDATES,
  PERCEPTRON_FIELDS,
  type PerceptronValues,
  SPREAD_SEEDS,
} from './state.js';
import { describeRun, runReadout } from './words.js';

/** `<initlab-perceptron>`: several starts side by side on the same points. */
export class PerceptronFigure extends DataFigure<PerceptronValues, PerceptronResult> {
  static override properties = propertiesOf(PERCEPTRON_FIELDS);

  readonly #player = new Player(this, {
    step: () => this.bind('updates'),
    limit: MOST_UPDATES,
    isFinished: () => this.result?.runs.every((run) => run.converged) ?? true,
  });

  constructor() {
    super(PERCEPTRON_FIELDS, PERCEPTRON_RULES);
  }

  protected renderParts(): TemplateResult {
    return html`
      ${this.plots.renderPickers()}
      ${this.panels.render()}
      ${this.plots.renderLegend(this.#symbols())}
      ${controlRow(
        this.offer('training', this.#player.render()),
        this.offer('seed', seedBox(this.bind('seed'))),
        this.offer('shift', slider('Shift from the origin', [0, MOST_SHIFT, 0.5], this.bind('shift'))),
        this.offer('spread', toggle(`Overlay ${SPREAD_SEEDS} seeds`, this.bind('spread'))),
        this.offer('standardize', toggle('Standardise', this.bind('standardize'))),
      )}
      ${controlRow(this.plots.renderEditing())}`;
  }

  protected draw(lab: Lab): PerceptronResult {
    const { subset } = this.plots.view;
    let runs: PerceptronRun[] = [];
    try {
      checkBothClasses(subset);
      runs = this.values.methods.map((method) => runMethod(lab, method, subset, this.values));
    } finally {
      // Without a line the points are still drawn, so that the reader can mend them.
      this.panels.contents = this.values.methods.map((method, index) => this.#plot(method, runs[index]));
    }
    return { rows: subset.rows, labels: subset.labels, runs };
  }

  protected program(result: PerceptronResult): string {
    return perceptronProgram(result, this.values);
  }

  get #isTraining(): boolean {
    return this.values.controls.includes('training') || this.values.updates > 0;
  }

  #symbols(): TemplateResult[] {
    const runs = this.result?.runs ?? [];
    const symbols = [symbolEntry('ring', 'on the wrong side')];
    if (runs.some((run) => !run.lastUpdate && run.anchors.length > 0)) {
      const units = this.values.standardize ? ', in standardised units' : '';
      symbols.push(symbolEntry('anchor', `the two points bisected${units}`));
    }
    if (runs.some((run) => run.lastUpdate)) {
      symbols.push(
        symbolEntry('corrected', 'the point just corrected'),
        symbolEntry('axis', 'the line before'),
      );
    }
    return symbols;
  }

  #plot(method: PerceptronMethod, run: PerceptronRun | undefined): PanelContent {
    const { subset, axes } = this.plots.view;
    const { rows, classOf } = subset;
    const plot: PanelContent = {
      shape: hasWidePanels(this.values) ? 'wide' : 'square',
      title: `${METHOD_NAMES[method]} start`,
      headline: run && tally(run, rows.length),
      description: run ? describeRun(run, subset) : `${counted(rows.length, 'point')} and no line.`,
      readout: run && runReadout(run, subset, this.#isTraining, this.values.standardize),
      paint: (pen) =>
        drawPlot(pen, axes, (frame) => {
          if (run) drawRun(pen, frame, subset, run);
          else drawScatter(pen, frame, { places: placesOf(rows), classOf });
          this.plots.drawSelected(pen, frame, subset);
        }),
    };
    return this.plots.editable(plot, subset);
  }
}
