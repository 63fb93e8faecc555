import type { InitNetworkOptions, Lab, Matrix } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { type DataRules, POINT_VALUES } from '../../elements/data/rules.js';
import { axesOf, type Subset, type View } from '../../elements/data/subset.js';
import { checkBothClasses, twoClassSubset } from '../../elements/data/two-classes.js';
import { type DataValues, dataFields } from '../../elements/data/values.js';
import { DataFigure } from '../../elements/data-figure.js';
import { choices, type Fields, layout } from '../../elements/fields.js';
import { propertiesOf } from '../../elements/figure.js';
import { type LabelledRows, mistakesOf, tally } from '../../elements/mistakes.js';
import { networkPanel, pointsPanel } from '../../elements/network/panels.js';
import { drawNetwork } from '../../elements/network/picture.js';
import {
  type NetworkRun,
  NetworkTrainer,
  startOptions,
  TRAINING_OPTIONS,
} from '../../elements/network/runs.js';
import { MOST_EPOCHS, MOST_UNITS, NETWORK_FIELDS } from '../../elements/network/state.js';
import { preamble } from '../../elements/program.js';
import { seedBox } from '../../elements/seed-box.js';
import { changes } from '../../elements/state/reducer.js';
import { drawPlot } from '../../plot/axes.js';
import { controlRow, slider } from '../../ui/controls.js';
import { counted } from '../../ui/format.js';
import { symbolEntry } from '../../ui/legend.js';
import type { PanelContent } from '../../ui/panel.js';
import { Player } from '../../ui/player.js';
import { FISHER, hiddenOutputs, solvingLines } from './solve.js';

interface Values extends DataValues {
  units: number;
  seed: number;
  epochs: number;
}

const CONTROLS = ['data', 'edit'];
const FIELDS: Fields<Values> = {
  ...dataFields(['spirals', 'rings', 'xor', 'blank']),
  controls: layout(choices(CONTROLS, CONTROLS)),
  units: NETWORK_FIELDS.units,
  seed: NETWORK_FIELDS.seed,
  epochs: NETWORK_FIELDS.epochs,
};

const RULES: DataRules<Values> = {
  subsetFor: twoClassSubset,
  axesFor: (subset) => axesOf(subset, 1),
  progress: 'epochs',
  implied: (patch, current) =>
    changes(patch, current, [...POINT_VALUES, 'seed', 'units']) ? { epochs: 0, ...patch } : patch,
};

const SOLVED_TITLE = 'Pairs, solved';
const TRAINED_TITLE = 'Glorot, trained';

export interface SolveResult extends LabelledRows {
  solved: NetworkRun;
  trained: NetworkRun;
}

/** A network of pairs whose last layer is solved for, beside one of the same size that is trained. */
export class SolveElement extends DataFigure<Values, SolveResult> {
  static override properties = propertiesOf(FIELDS);

  readonly #player = new Player(this, {
    step: () => this.bind('epochs'),
    limit: MOST_EPOCHS,
    isFinished: () => !this.result,
  });
  readonly #trainer = new NetworkTrainer();

  constructor() {
    super(FIELDS, RULES);
  }

  protected renderParts(): TemplateResult {
    const began = this.values.epochs > 0 ? [symbolEntry('axis', 'where a trained line began')] : [];
    return html`
      ${this.plots.renderPickers()}
      ${this.panels.render()}
      ${this.plots.renderLegend([symbolEntry('curve', 'a hidden unit’s line'), symbolEntry('ring', 'on the wrong side'), ...began])}
      ${controlRow(
        slider('Hidden units', [1, MOST_UNITS, 1], this.bind('units')),
        this.#player.render(),
        slider('Epochs', [0, MOST_EPOCHS, 1], this.bind('epochs')),
        seedBox(this.bind('seed')),
      )}
      ${controlRow(this.plots.renderEditing())}`;
  }

  protected async draw(lab: Lab): Promise<SolveResult> {
    const { values } = this;
    const { view } = this.plots;
    const { subset } = view;
    const { rows, labels } = subset;
    // Without a network the points are still drawn, so that the reader can mend them.
    let plots = [SOLVED_TITLE, TRAINED_TITLE].map((title) => pointsPanel(title, view));
    try {
      checkBothClasses(subset);
      const solved = solve(lab, subset, values);
      const start = lab.initNetwork(rows, labels, glorotOptions(values));
      const trained = await this.#trainer.runTo(lab, subset, 'glorot', start, values.epochs);
      const readout = `${counted(values.units, 'unit')}, after ${counted(values.epochs, 'epoch')}`;
      plots = [
        solvedPanel(lab, view, solved),
        { ...networkPanel(lab, view, trained), title: TRAINED_TITLE, readout },
      ];
      return { rows, labels, solved, trained };
    } finally {
      this.panels.contents = plots.map((plot) => this.plots.editableWithSelection(plot, view));
    }
  }

  protected program({ rows, labels }: SolveResult): string {
    const { values } = this;
    const rule = { ...TRAINING_OPTIONS, maxEpochs: values.epochs };
    return `${preamble('load, toRows', { x: rows, labels, pairOptions: pairOptions(values), glorotOptions: glorotOptions(values), rule })}
const pairs = lab.initNetwork(x, labels, pairOptions);
// Each unit has two weights and a bias.
const hidden = { rows: ${values.units}, cols: 3, data: pairs.layers[0].data.slice(0, 3 * ${values.units}) };
delete pairs.anchors;
${solvingLines('x', 'labels')}
const trained = lab.trainNetwork(lab.initNetwork(x, labels, glorotOptions), x, labels, rule).model;
for (const model of [solved, trained]) {
  console.log(lab.classify(model, x).filter((guess, i) => guess !== labels[i]).length);
}`;
  }
}

function glorotOptions({ units, seed }: Values): InitNetworkOptions {
  return { ...startOptions({ units, seed, activation: 'tanh', gain: 1 }), method: 'glorot' };
}

/** All the pairs are drawn at once, so that adding a unit leaves the others where they are. */
function pairOptions(values: Values): InitNetworkOptions {
  return { ...glorotOptions(values), hidden: [MOST_UNITS], method: 'pairs' };
}

function sliceRows({ cols, data }: Matrix, from: number, to: number): Matrix {
  return { rows: to - from, cols, data: data.slice(from * cols, to * cols) };
}

function solve(lab: Lab, subset: Subset, values: Values): NetworkRun {
  const { rows, labels } = subset;
  const { units } = values;
  const { anchors, ...pairs } = lab.initNetwork(rows, labels, pairOptions(values));
  const hidden = sliceRows(pairs.layers[0], 0, units);
  const last = lab.initPerceptron(hiddenOutputs(hidden, rows), labels, FISHER);
  const model = { ...pairs, layers: [hidden, last.weights] };
  // Only the newest unit shows its pair.
  const start = { ...model, anchors: anchors && sliceRows(anchors, 2 * (units - 1), 2 * units) };
  return {
    method: 'pairs',
    start,
    model,
    losses: [],
    mistakes: mistakesOf(lab, model, subset),
    distinct: units,
  };
}

function solvedPanel(lab: Lab, { subset, axes }: View, run: NetworkRun): PanelContent {
  const units = counted(run.distinct, 'unit');
  const wrong = tally(run, subset.rows.length);
  return {
    title: SOLVED_TITLE,
    headline: wrong,
    description: `A network of ${units} placed by pairs, with no training. It gets ${wrong}.`,
    readout: `${units}, with no training`,
    paint: (pen) => drawPlot(pen, axes, (frame) => drawNetwork(pen, frame, lab, subset, run, true)),
  };
}
