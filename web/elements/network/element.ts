import type { Lab } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { type Axes, drawPlot, frameFor } from '../../plot/axes.js';
import { drawMarked } from '../../plot/mistakes.js';
import { controlRow, optionsOf, segments, slider } from '../../ui/controls.js';
import { counted } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import { Player } from '../../ui/player.js';
import type { Dataset } from '../data/dataset.js';
import { axesOf, type Subset } from '../data/subset.js';
import { checkBothClasses, twoClassSubset } from '../data/two-classes.js';
import { changes, DataFigure } from '../data-figure.js';
import { propertiesOf } from '../figure.js';
import { seedBox } from '../seed-box.js';
import { gainSlider } from './gain-slider.js';
import { lossPanel, networkPanel, networkSymbols } from './panels.js';
import { type NetworkResult, type NetworkRun, networkProgram, startOptions, Trainer } from './runs.js';
import {
  ACTIVATION_NAMES,
  METHOD_NAMES,
  MOST_EPOCHS,
  MOST_UNITS,
  NETWORK_FIELDS,
  type NetworkState,
} from './state.js';

const START_SETTINGS = [
  'example',
  'columns',
  'classes',
  'drawn',
  'seed',
  'units',
  'activation',
  'gain',
] as const;

/** `<initlab-network>`: networks of one hidden layer, from several starts, on the same points. */
export class NetworkFigure extends DataFigure<NetworkState, NetworkResult> {
  static override properties = propertiesOf(NETWORK_FIELDS);

  readonly #player = new Player(this, {
    step: () => this.bind('epochs'),
    limit: MOST_EPOCHS,
    isFinished: () => !this.result,
  });
  readonly #trainers: Trainer[] = [];

  constructor() {
    super(NETWORK_FIELDS);
  }

  protected renderParts(): TemplateResult {
    return html`
      ${this.dataControls(false)}
      ${this.renderPanels()}
      ${this.legend(networkSymbols(this.state.epochs))}
      ${controlRow(
        this.offer('training', [
          this.#player.render(),
          slider('Epochs', [0, MOST_EPOCHS, 1], this.bind('epochs')),
        ]),
        this.offer('units', slider('Hidden units', [1, MOST_UNITS, 1], this.bind('units'))),
        this.offer(
          'activation',
          segments('Activation', optionsOf(ACTIVATION_NAMES), this.bind('activation')),
        ),
        this.offer('gain', gainSlider(this.bind('gain'))),
        this.offer('seed', seedBox(this.bind('seed'))),
      )}
      ${controlRow(this.editControls())}`;
  }

  protected subsetFor(dataset: Dataset, state: NetworkState): Subset {
    if (state.methods.length === 0) throw new Error('“methods” must name at least one method.');
    return twoClassSubset(dataset, state);
  }

  protected axesFor(subset: Subset): Axes {
    return axesOf(subset, 1);
  }

  protected override amend(patch: Partial<NetworkState>): Partial<NetworkState> {
    return super.amend(changes(this.state, patch, START_SETTINGS) ? { epochs: 0, ...patch } : patch);
  }

  protected async draw(lab: Lab): Promise<NetworkResult> {
    const state = this.state;
    const { subset, axes } = this.view;
    const { rows, labels } = subset;
    const runs: NetworkRun[] = [];
    try {
      checkBothClasses(subset);
      for (const [index, method] of state.methods.entries()) {
        const start = lab.initNetwork(rows, labels, { ...startOptions(state), method });
        this.#trainers[index] ??= new Trainer();
        runs.push(await this.#trainers[index].runTo(lab, subset, method, start, state.epochs));
      }
    } finally {
      // Without a network the points are still drawn, so that the reader can mend them.
      const plots = state.methods.map((method, index) =>
        runs[index]
          ? networkPanel(lab, subset, axes, runs[index])
          : pointsPanel(METHOD_NAMES[method], subset, axes),
      );
      const isTraining = state.controls.includes('training') || state.epochs > 0;
      this.panels = [
        ...plots.map((plot) => ({ ...this.#editable(plot, subset, axes), leads: plot === plots.at(-1) })),
        ...(isTraining ? [lossPanel(runs, state.epochs)] : []),
      ];
    }
    return { rows, labels, runs };
  }

  protected program(result: NetworkResult): string {
    return networkProgram(result, this.state);
  }

  #editable(plot: PanelContent, subset: Subset, axes: Axes): PanelContent {
    return {
      ...plot,
      ...this.editing,
      description: this.editor.describeSelected(subset) + plot.description,
      paint: (pen) => {
        plot.paint(pen);
        this.editor.drawSelected(pen, frameFor(pen, axes), subset);
      },
    };
  }
}

function pointsPanel(method: string, subset: Subset, axes: Axes): PanelContent {
  return {
    title: `${method} start`,
    description: `${counted(subset.rows.length, 'point')} and no network.`,
    paint: (pen) => drawPlot(pen, axes, (frame) => drawMarked(pen, frame, subset, [])),
  };
}
