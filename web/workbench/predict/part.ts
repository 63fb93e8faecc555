import type { Model } from 'initlab';
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { button, controlRow, optionsOf, segments } from '../../ui/controls.js';
import { labelChoice } from '../columns/label-choice.js';
import {
  areSame,
  askTheSame,
  canBeClasses,
  canBeLabel,
  canBeNumbers,
  type Inputs,
  type Mapped,
  recipeOf,
  recordsFor,
} from '../inputs.js';
import { fitMap } from '../map/fit.js';
import { Opener } from '../open/opener.js';
import { readingPanel } from '../open/reading.js';
import { Activity, type Job } from '../ui/activity.js';
import { Downloads, tableWith } from '../ui/downloads.js';
import { Part } from '../ui/part.js';
import { fileButton, TABLE_TYPES } from '../ui/pieces.js';
import { type Forecast, forecast } from './forecast.js';
import { forecastView } from './forecast-view.js';
import { fitPredictor, type Predictor } from './predictor.js';
import { scoreView } from './score.js';

interface Learnt {
  inputs: Inputs;
  name: string;
  mapped: Mapped;
  predictor: Predictor;
}

const HOLDINGS = optionsOf({ classes: 'Classes', numbers: 'Numbers' });

/** Scores the label's prediction, and predicts it for a second file. */
export class PredictPart extends Part {
  static override properties: PropertyDeclarations = { mapped: { attribute: false } };

  /** The page's map, which serves here too if it has the right columns. */
  declare mapped?: Mapped;

  readonly #learning = new Activity(this);
  readonly #predicting = new Activity(this);
  readonly #downloads = new Downloads(this);
  readonly #opener = new Opener(this, { opened: () => this.#predict() });
  #learnt: Learnt | undefined;
  #forecast: Forecast | undefined;

  override get fitted(): Model[] {
    return this.#learnt ? [this.#learnt.mapped.model] : [];
  }

  get #isCurrent(): boolean {
    return this.#learnt !== undefined && askTheSame(this.#learnt.inputs, this.inputs);
  }

  /** A map of its own is fitted unasked only for a new label, and not after each change of a role. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('inputs') && !changed.has('mapped')) return;
    const old: Inputs | undefined = changed.get('inputs');
    const isNewLabel = old?.table === this.inputs.table && old.label !== this.inputs.label;
    if (old) this.#learning.stop();
    if (this.inputs.label === undefined || this.#isCurrent || this.#learning.isRunning) return;
    if (isNewLabel || this.#suitedMap || (changed.has('mapped') && this.mapped)) this.#learn();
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
      ${isIdle && !this.#isCurrent && this.mapped ? controlRow(button('Score the prediction', () => this.#learn(), { primary: true })) : nothing}
      ${this.#isCurrent && this.#learnt ? this.#results(this.#learnt) : nothing}
    </div>`;
  }

  get #suitedMap(): Mapped | undefined {
    const recipe = recipeOf(this.inputs);
    return [this.mapped, this.#learnt?.mapped].find((mapped) => mapped && areSame(mapped.recipe, recipe));
  }

  #results({ inputs, name, mapped, predictor }: Learnt): TemplateResult {
    const opener = this.#opener;
    const found = this.#forecast;
    const { gapWords, decimalMark } = inputs.table.options;
    const chooser = fileButton('Predict for another file', TABLE_TYPES, (source) =>
      opener.open(source, { gapWords, decimalMark }),
    );
    const offer = ({ table, columns }: Forecast): TemplateResult =>
      this.#downloads.render(table, [
        { name: 'Predictions (CSV)', ending: '-predicted.csv', make: () => tableWith(table, columns) },
      ]);
    return html`${scoreView(predictor.score, name, predictor.classes !== undefined)}
      <div class="launch">${chooser}${opener.activity.render()}${this.#predicting.render()}</div>
      ${readingPanel(opener)} ${found && [forecastView(found, mapped.model, predictor.classes), offer(found)]}`;
  }

  #learn(): void {
    const { inputs } = this;
    const suited = this.#suitedMap;
    this.#learning.run(async (job) => {
      const mapped = suited ?? (await ownMap(inputs, job));
      job.report('Scoring on rows held aside…');
      const predictor = await fitPredictor(mapped, inputs, job);
      this.#learnt = {
        inputs,
        name: inputs.table.columns[inputs.label ?? -1].name,
        mapped,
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
      this.#forecast = await forecast(table, learnt.mapped, learnt.predictor, learnt.name, job);
    }, `Nothing was predicted for ${table.name}.`);
  }
}

async function ownMap(inputs: Inputs, job: Job): Promise<Mapped> {
  const recipe = recipeOf(inputs);
  const records = await recordsFor(recipe.table, recipe.features);
  return { recipe, records, model: await fitMap({ recipe, records }, job) };
}
