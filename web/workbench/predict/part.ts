import type { Model } from 'initlab';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button, controlRow } from '../../ui/controls.js';
import { areSameTask, type Inputs } from '../inputs.js';
import { Downloads, modelDownload } from '../open/downloads.js';
import { fileButton, TABLE_TYPES } from '../open/file-button.js';
import { Opener } from '../open/opener.js';
import { readingPanel } from '../open/reading-panel.js';
import { Part } from '../part.js';
import { noticesByLine } from '../table/notices.js';
import { Activity } from '../ui/activity.js';
import { notices } from '../ui/messages.js';
import { labelChoices, testChoices } from './choices.js';
import { type Decision, firstDecision } from './decision.js';
import { type FilePredictions, predictForFile } from './file-predictions.js';
import { type Fit, fitPredictor } from './fit.js';
import { predictionsView } from './predictions-view.js';
import { conclusion, importanceCard, mistakesCard, scoreCard } from './score-view.js';
import { thresholdCard } from './threshold-view.js';

/** The notices about the table itself stand under the map. */
const OWN_NOTICES = ['gives-target-away', 'no-target'];

/** The confusion matrix of more classes needs the page's whole width. */
const MOST_CLASSES_BESIDE = 5;
const CHOICES = ['label', 'labelHolds', 'time', 'group'] as const;

/** Fits and scores a predictor for the chosen column, and applies it to a second file. */
export class PredictPart extends Part {
  readonly #fitting = new Activity(this);
  readonly #predicting = new Activity(this);
  readonly #modelDownloads = new Downloads(this);
  readonly #fileDownloads = new Downloads(this);
  readonly #opener = new Opener(this, { opened: () => this.#predict() });
  #lastFit: Fit | undefined;
  #predictions: FilePredictions | undefined;
  /** Only a predictor of two classes has one. */
  #decision: Decision | undefined;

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
    const isNewChoice = CHOICES.some((key) => old?.[key] !== this.inputs[key]);
    if (this.inputs.label !== undefined && isNewChoice && !this.#currentFit) this.#fit();
  }

  override render(): TemplateResult {
    const fit = this.#currentFit;
    const awaitsUser = this.inputs.label !== undefined && !fit && !this.#fitting.isRunning;
    const scoreButton = button('Score the prediction', () => this.#fit(), { primary: true });
    const change = (inputs: Inputs): void => this.change(inputs);
    return html`<div class="flow">
      ${controlRow(
        ...labelChoices(this.inputs, change),
        html`<div class="launch">${awaitsUser ? scoreButton : nothing}${this.#fitting.render()}</div>`,
      )}
      ${this.inputs.label === undefined ? nothing : testChoices(this.inputs, change)}
      ${fit ? this.#results(fit) : nothing}
    </div>`;
  }

  #results(fit: Fit): TemplateResult {
    const { inputs, model, validation } = fit;
    const decision = this.#decision;
    const opener = this.#opener;
    const chooser = fileButton('Predict for another file', TABLE_TYPES, (source) => opener.open(source));
    const ownNotices = noticesByLine(model, inputs.table.lines).filter((_, index) =>
      OWN_NOTICES.includes(model.noticeCodes?.[index] ?? ''),
    );
    const explanations = html`<workbench-effects .fit=${fit} .sought=${decision?.sought}></workbench-effects>
      <workbench-why .rows=${fit} .decision=${decision}></workbench-why>`;
    return html`${conclusion(fit)} ${notices(ownNotices)}
      ${guard([fit, decision], () => this.#cards(fit, decision))}
      ${validation.hasSkill ? explanations : nothing}
      ${this.#modelDownloads.render(inputs.table, [modelDownload('predictor', { model, decision })])}
      <div class="launch">${chooser}${opener.activity.render()}${this.#predicting.render()}</div>
      ${readingPanel(opener, { isReadByModel: true })}
      ${this.#predictions && predictionsView(this.#predictions, this.#fileDownloads, decision)}`;
  }

  #cards(fit: Fit, decision?: Decision): TemplateResult {
    const set = (value: Decision): void => {
      this.#decision = value;
      this.requestUpdate();
    };
    const [score, importance, mistakes] = [scoreCard(fit), importanceCard(fit), mistakesCard(fit, decision)];
    if ((fit.model.classes?.length ?? 0) > MOST_CLASSES_BESIDE)
      return html`<div class="cards">${score}${importance}</div>${mistakes}`;
    return html`<div class="cards">
      <div class="flow">${score}${importance}${decision ? mistakes : nothing}</div>
      ${decision ? thresholdCard(fit, { value: decision, set }) : mistakes}
    </div>`;
  }

  #fit(): void {
    const { inputs } = this;
    this.#fitting.run(async (job) => {
      const fit = await fitPredictor(inputs, job);
      job.signal.throwIfAborted();
      this.#lastFit = fit;
      this.#decision = firstDecision(fit);
      const subjects = fit.validation.groupedBy?.[0];
      const isFound = subjects !== undefined && inputs.group === undefined;
      if (isFound) this.dispatchEvent(new CustomEvent('subjects-found', { detail: subjects }));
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
      const predictions = await predictForFile(table, fit.model, [], job);
      job.signal.throwIfAborted();
      this.#predictions = predictions;
    }, `Nothing was predicted for ${table.name}.`);
  }
}
