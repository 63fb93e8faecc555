import type { Model } from 'initlab';
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { button, controlRow, optionsOf, segments } from '../../ui/controls.js';
import { labelChoice } from '../columns/label-choice.js';
import {
  areSameFeatures,
  areSameTask,
  canBeClasses,
  canBeLabel,
  canBeNumbers,
  featureSetOf,
  type Inputs,
  labelColumn,
  labelIn,
} from '../inputs.js';
import { type FittedMap, fitMap, mapDataFor } from '../map/fit.js';
import { Opener } from '../open/opener.js';
import { readingPanel } from '../open/reading-panel.js';
import { Activity, type Job } from '../ui/activity.js';
import { Downloads, tableWith } from '../ui/downloads.js';
import { fileButton, TABLE_TYPES } from '../ui/file-button.js';
import { Part } from '../ui/part.js';
import { type FilePredictions, predictForFile } from './file-predictions.js';
import { predictionsView } from './predictions-view.js';
import { fitPredictor, type Predictor } from './predictor.js';
import { scoreView } from './score-view.js';

/** A predictor, and what it was fitted to. */
interface Fit {
  inputs: Inputs;
  labelName: string;
  map: FittedMap;
  predictor: Predictor;
}

const LABEL_KINDS = optionsOf({ classes: 'Classes', numbers: 'Numbers' });

async function fitOwnMap(inputs: Inputs, job: Job): Promise<FittedMap> {
  const data = await mapDataFor(featureSetOf(inputs));
  return { ...data, model: await fitMap(data, job) };
}

/** Scores the label's prediction, and predicts it for a second file. */
export class PredictPart extends Part {
  static override properties: PropertyDeclarations = { pageMap: { attribute: false } };

  /** The page's map serves here too, if it has the right columns. */
  declare pageMap?: FittedMap;

  readonly #fitting = new Activity(this);
  readonly #predicting = new Activity(this);
  readonly #downloads = new Downloads(this);
  readonly #opener = new Opener(this, { opened: () => this.#predict() });
  #lastFit: Fit | undefined;
  #predictions: FilePredictions | undefined;

  override get fitted(): Model[] {
    return this.#lastFit ? [this.#lastFit.map.model] : [];
  }

  get #currentFit(): Fit | undefined {
    return this.#lastFit && areSameTask(this.#lastFit.inputs, this.inputs) ? this.#lastFit : undefined;
  }

  /** A map that has already been fitted to the present features. */
  get #reusableMap(): FittedMap | undefined {
    const featureSet = featureSetOf(this.inputs);
    return [this.pageMap, this.#lastFit?.map].find(
      (map) => map && areSameFeatures(map.featureSet, featureSet),
    );
  }

  /** A map of its own is fitted unasked only for a new label, and not after each change of a role. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('inputs') && !changed.has('pageMap')) return;
    const old: Inputs | undefined = changed.get('inputs');
    if (old) this.#fitting.stop();
    if (this.inputs.label === undefined || this.#currentFit || this.#fitting.isRunning) return;
    const hasNewLabel = old?.table === this.inputs.table && old.label !== this.inputs.label;
    const hasNewPageMap = changed.has('pageMap') && this.pageMap !== undefined;
    if (hasNewLabel || hasNewPageMap || this.#reusableMap) this.#fit();
  }

  override render(): TemplateResult {
    const { inputs } = this;
    const label = labelColumn(inputs);
    const fit = this.#currentFit;
    const kindChoice = segments('It holds', LABEL_KINDS, {
      value: inputs.labelHolds,
      set: (labelHolds) => this.change({ ...inputs, labelHolds }),
    });
    const awaitsUser = label && this.pageMap && !fit && !this.#fitting.isRunning;
    const scoreButton = button('Score the prediction', () => this.#fit(), { primary: true });
    return html`<div class="flow">
      ${controlRow(
        labelChoice('Column to predict', inputs, canBeLabel, (chosen) => this.change(chosen)),
        label && canBeClasses(label) && canBeNumbers(label) ? kindChoice : nothing,
        html`<div class="launch">${this.#fitting.render()}</div>`,
      )}
      ${awaitsUser ? controlRow(scoreButton) : nothing}
      ${fit ? this.#results(fit) : nothing}
    </div>`;
  }

  #results({ inputs, labelName, map, predictor }: Fit): TemplateResult {
    const opener = this.#opener;
    const predictions = this.#predictions;
    const { gapWords, decimalMark } = inputs.table.options;
    const chooser = fileButton('Predict for another file', TABLE_TYPES, (source) =>
      opener.open(source, { gapWords, decimalMark }),
    );
    return html`${scoreView(predictor.validation, labelName, predictor.classes !== undefined)}
      <div class="launch">${chooser}${opener.activity.render()}${this.#predicting.render()}</div>
      ${readingPanel(opener)}
      ${predictions && [predictionsView(predictions, map.model, predictor.classes), this.#download(predictions)]}`;
  }

  #download({ table, results }: FilePredictions): TemplateResult {
    return this.#downloads.render(table, [
      { name: 'Predictions (CSV)', ending: '-predicted.csv', make: () => tableWith(table, results) },
    ]);
  }

  #fit(): void {
    const { inputs } = this;
    const reusable = this.#reusableMap;
    this.#fitting.run(async (job) => {
      const map = reusable ?? (await fitOwnMap(inputs, job));
      job.report('Scoring on rows held aside…');
      const predictor = await fitPredictor(map, inputs, job);
      this.#lastFit = { inputs, labelName: labelIn(map, inputs).name, map, predictor };
      this.#predict();
    });
  }

  #predict(): void {
    const fit = this.#lastFit;
    const { table } = this.#opener;
    this.#predictions = undefined;
    if (!fit || !table) return;
    this.#predicting.run(async (job) => {
      job.report('Predicting…');
      this.#predictions = await predictForFile(table, fit.map, fit.predictor, fit.labelName, job);
    }, `Nothing was predicted for ${table.name}.`);
  }
}
