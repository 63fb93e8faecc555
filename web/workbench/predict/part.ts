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
  type FittedMap,
  featureSetOf,
  type Inputs,
  recordsFor,
} from '../inputs.js';
import { fitMap } from '../map/fit.js';
import { Opener } from '../open/opener.js';
import { readingPanel } from '../open/reading-panel.js';
import { Activity, type Job } from '../ui/activity.js';
import { Downloads, tableWith } from '../ui/downloads.js';
import { fileButton, TABLE_TYPES } from '../ui/file-button.js';
import { Part } from '../ui/part.js';
import { type FilePredictions, forecast } from './file-predictions.js';
import { predictionsView } from './predictions-view.js';
import { fitPredictor, type Predictor } from './predictor.js';
import { scoreView } from './score-view.js';

interface Learnt {
  inputs: Inputs;
  name: string;
  fittedMap: FittedMap;
  predictor: Predictor;
}

const HOLDINGS = optionsOf({ classes: 'Classes', numbers: 'Numbers' });

/** Scores the label's prediction, and predicts it for a second file. */
export class PredictPart extends Part {
  static override properties: PropertyDeclarations = { fittedMap: { attribute: false } };

  /** The page's map, which serves here too if it has the right columns. */
  declare fittedMap?: FittedMap;

  readonly #learning = new Activity(this);
  readonly #predicting = new Activity(this);
  readonly #downloads = new Downloads(this);
  readonly #opener = new Opener(this, { opened: () => this.#predict() });
  #learnt: Learnt | undefined;
  #forecast: FilePredictions | undefined;

  override get fitted(): Model[] {
    return this.#learnt ? [this.#learnt.fittedMap.model] : [];
  }

  get #isCurrent(): boolean {
    return this.#learnt !== undefined && areSameTask(this.#learnt.inputs, this.inputs);
  }

  /** A map of its own is fitted unasked only for a new label, and not after each change of a role. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('inputs') && !changed.has('fittedMap')) return;
    const old: Inputs | undefined = changed.get('inputs');
    const isNewLabel = old?.table === this.inputs.table && old.label !== this.inputs.label;
    if (old) this.#learning.stop();
    if (this.inputs.label === undefined || this.#isCurrent || this.#learning.isRunning) return;
    if (isNewLabel || this.#suitedMap || (changed.has('fittedMap') && this.fittedMap)) this.#learn();
  }

  override render(): TemplateResult {
    const { inputs } = this;
    const column = inputs.table.columns[inputs.label ?? -1];
    const set = (labelHolds: Inputs['labelHolds']): void => this.change({ ...inputs, labelHolds });
    const isIdle = column !== undefined && !this.#learning.isRunning;
    return html`<div class="flow">
      ${controlRow(
        labelChoice('Column to predict', inputs, canBeLabel, (chosen) => this.change(chosen)),
        column && canBeClasses(column) && canBeNumbers(column)
          ? segments('It holds', HOLDINGS, { value: inputs.labelHolds, set })
          : nothing,
        html`<div class="launch">${this.#learning.render()}</div>`,
      )}
      ${isIdle && !this.#isCurrent && this.fittedMap ? controlRow(button('Score the prediction', () => this.#learn(), { primary: true })) : nothing}
      ${this.#isCurrent && this.#learnt ? this.#results(this.#learnt) : nothing}
    </div>`;
  }

  get #suitedMap(): FittedMap | undefined {
    const featureSet = featureSetOf(this.inputs);
    return [this.fittedMap, this.#learnt?.fittedMap].find(
      (fittedMap) => fittedMap && areSameFeatures(fittedMap.featureSet, featureSet),
    );
  }

  #results({ inputs, name, fittedMap, predictor }: Learnt): TemplateResult {
    const opener = this.#opener;
    const found = this.#forecast;
    const { gapWords, decimalMark } = inputs.table.options;
    const chooser = fileButton('Predict for another file', TABLE_TYPES, (source) =>
      opener.open(source, { gapWords, decimalMark }),
    );
    const offer = ({ table, columns }: FilePredictions): TemplateResult =>
      this.#downloads.render(table, [
        { name: 'Predictions (CSV)', ending: '-predicted.csv', make: () => tableWith(table, columns) },
      ]);
    return html`${scoreView(predictor.score, name, predictor.classes !== undefined)}
      <div class="launch">${chooser}${opener.activity.render()}${this.#predicting.render()}</div>
      ${readingPanel(opener)} ${found && [predictionsView(found, fittedMap.model, predictor.classes), offer(found)]}`;
  }

  #learn(): void {
    const { inputs } = this;
    const suited = this.#suitedMap;
    this.#learning.run(async (job) => {
      const fittedMap = suited ?? (await ownMap(inputs, job));
      job.report('Scoring on rows held aside…');
      const predictor = await fitPredictor(fittedMap, inputs, job);
      this.#learnt = {
        inputs,
        name: inputs.table.columns[inputs.label ?? -1].name,
        fittedMap,
        predictor,
      };
      this.#predict();
    });
  }

  #predict(): void {
    const learnt = this.#learnt;
    const { table } = this.#opener;
    this.#forecast = undefined;
    if (!learnt || !table) return;
    this.#predicting.run(async (job) => {
      job.report('Predicting…');
      this.#forecast = await forecast(table, learnt.fittedMap, learnt.predictor, learnt.name, job);
    }, `Nothing was predicted for ${table.name}.`);
  }
}

async function ownMap(inputs: Inputs, job: Job): Promise<FittedMap> {
  const featureSet = featureSetOf(inputs);
  const records = await recordsFor(featureSet.table, featureSet.features);
  return { featureSet, records, model: await fitMap({ featureSet, records }, job) };
}
