import type { Model } from 'initlab';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button, controlRow } from '../../ui/controls.js';
import { areSameTask, type Inputs } from '../inputs.js';
import { Opener } from '../open/opener.js';
import { readingPanel } from '../open/reading-panel.js';
import { noticesByLine } from '../table/notices.js';
import { Activity } from '../ui/activity.js';
import { Downloads, modelDownload } from '../ui/downloads.js';
import { fileButton, TABLE_TYPES } from '../ui/file-button.js';
import { notices } from '../ui/messages.js';
import { Part } from '../ui/part.js';
import { predictionChoices } from './choices.js';
import { type FilePredictions, predictForFile } from './file-predictions.js';
import { type Fit, fitPredictor } from './fit.js';
import { predictionsView } from './predictions-view.js';
import { scoreView } from './score-view.js';

/** The notices about the table itself stand under the map. */
const OWN_NOTICES = ['gives-target-away', 'no-target', 'few-possible-rows'];

/** Fits and scores a predictor for the chosen column, and applies it to a second file. */
export class PredictPart extends Part {
  readonly #fitting = new Activity(this);
  readonly #predicting = new Activity(this);
  readonly #modelDownloads = new Downloads(this);
  readonly #fileDownloads = new Downloads(this);
  readonly #opener = new Opener(this, { opened: () => this.#predict() });
  #lastFit: Fit | undefined;
  #predictions: FilePredictions | undefined;

  override get fitted(): Model[] {
    return this.#lastFit ? [this.#lastFit.model] : [];
  }

  get #currentFit(): Fit | undefined {
    return this.#lastFit && areSameTask(this.#lastFit.inputs, this.inputs) ? this.#lastFit : undefined;
  }

  /** A predictor is fitted unasked after a choice that is made here, and not after each change of a role. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('inputs')) return;
    this.#fitting.stop();
    const old: Inputs | undefined = changed.get('inputs');
    const { label, labelHolds, group } = this.inputs;
    const isNewChoice = old?.label !== label || old?.labelHolds !== labelHolds || old?.group !== group;
    if (label !== undefined && isNewChoice && !this.#currentFit) this.#fit();
  }

  override render(): TemplateResult {
    const fit = this.#currentFit;
    const awaitsUser = this.inputs.label !== undefined && !fit && !this.#fitting.isRunning;
    const scoreButton = button('Score the prediction', () => this.#fit(), { primary: true });
    return html`<div class="flow">
      ${controlRow(
        ...predictionChoices(this.inputs, (inputs) => this.change(inputs)),
        html`<div class="launch">${awaitsUser ? scoreButton : nothing}${this.#fitting.render()}</div>`,
      )}
      ${fit ? this.#results(fit) : nothing}
    </div>`;
  }

  #results(fit: Fit): TemplateResult {
    const { inputs, model } = fit;
    const opener = this.#opener;
    const { gapWords, decimalMark } = inputs.table.options;
    const chooser = fileButton('Predict for another file', TABLE_TYPES, (source) =>
      opener.open(source, { gapWords, decimalMark }),
    );
    const ownNotices = noticesByLine(model, inputs.table.lines).filter((_, index) =>
      OWN_NOTICES.includes(model.noticeCodes?.[index] ?? ''),
    );
    return html`${guard([fit], () => scoreView(fit))} ${notices(ownNotices)}
      ${this.#modelDownloads.render(inputs.table, [modelDownload('predictor', { model })])}
      <div class="launch">${chooser}${opener.activity.render()}${this.#predicting.render()}</div>
      ${readingPanel(opener)}
      ${this.#predictions && predictionsView(this.#predictions, this.#fileDownloads)}`;
  }

  #fit(): void {
    const { inputs } = this;
    this.#fitting.run(async (job) => {
      const fit = await fitPredictor(inputs, job);
      job.signal.throwIfAborted();
      this.#lastFit = fit;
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
      const columns = fit.x.columns.map(({ name }) => name);
      this.#predictions = await predictForFile(table, fit.model, columns, job);
    }, `Nothing was predicted for ${table.name}.`);
  }
}
