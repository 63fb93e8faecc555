import type { Column, Gtm, Model } from 'initlab';
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, optionsOf, segments } from '../../ui/controls.js';
import { quoted } from '../../ui/format.js';
import { areSameFeatures, featureSetOf, labelColumn } from '../inputs.js';
import { distinctValues, findColumn } from '../table/columns.js';
import { noticesByLine } from '../table/notices.js';
import { Activity, type Job } from '../ui/activity.js';
import { type DownloadOption, Downloads, modelDownload, tableWith } from '../ui/downloads.js';
import { notices, staleNote } from '../ui/messages.js';
import { Part } from '../ui/part.js';
import { filledTable } from './filling.js';
import { type FittedMap, fitMap, initMap, type MapData, mapDataFor } from './fit.js';
import { placeColumns } from './results.js';

const VIEWS = { fitted: 'The map', start: 'Its start', flat: 'From a flat start' };
type View = keyof typeof VIEWS;

const CAPTIONS: Record<View, string> = {
  fitted: 'Rows that are alike lie close together.',
  start: 'The sheet before any training, laid along each row’s nearest neighbours.',
  flat: 'The result of training from a flat sheet through the two principal axes: the classic start.',
};

/** The open table in `<initlab-map>`, which fits the map. This part fits the two that it is compared with. */
export class MapPart extends Part {
  static override properties: PropertyDeclarations = { view: { state: true }, models: { state: true } };

  declare view: View;
  declare models: Partial<Record<View, Gtm>>;

  readonly #activity = new Activity(this);
  readonly #downloads = new Downloads(this);
  #data: MapData | undefined;
  /** The label that was left out of the data's features. */
  #labelLeftOut: number | undefined;

  constructor() {
    super();
    this.#forgetModels();
  }

  override get fitted(): Model[] {
    return this.models.fitted ? [this.models.fitted] : [];
  }

  /** Another label alone changes only the colours. */
  get #matchesInputs(): boolean {
    const wanted = featureSetOf({ ...this.inputs, label: this.#labelLeftOut });
    return this.#data !== undefined && areSameFeatures(this.#data.featureSet, wanted);
  }

  /** The label, if the explorer has a column of its name. */
  get #label(): Column | undefined {
    return this.#data && findColumn(this.#data.whole, labelColumn(this.inputs)?.name);
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A fitted map is replaced only at the user's word.
    if (changed.has('inputs') && !this.models.fitted && !this.#matchesInputs) this.#mapAgain();
  }

  override render(): TemplateResult {
    const data = this.#data;
    const model = this.models[this.view];
    const map = data && model && { ...data, model };
    const isStale = this.models.fitted !== undefined && !this.#matchesInputs;
    const views = segments('Show', optionsOf(VIEWS), { value: this.view, set: (view) => this.#show(view) });
    const mapAgain = button('Map again', () => this.#mapAgain(), { primary: true });
    return html`<div class="flow">
      ${staleNote(isStale, mapAgain)}
      <fieldset class="views" ?hidden=${!data} ?disabled=${!this.models.fitted}>
        ${views}<p class="caption">${CAPTIONS[this.view]}</p>
      </fieldset>
      <div class="launch">${this.#activity.render()}</div>
      ${data && keyed(data, this.#explorer(data))}
      ${isStale ? nothing : this.#labelNote()}
      ${notices(map ? noticesByLine(map.model, map.featureSet.table.lines) : [])}
      ${map && this.#downloads.render(map.featureSet.table, this.#downloadOptions(map), isStale)}
    </div>`;
  }

  #explorer(data: MapData): TemplateResult {
    const { options } = data.featureSet;
    // Without a model, the explorer fits its own.
    const model = this.view === 'fitted' ? undefined : this.models[this.view];
    const takeFit = ({ detail }: CustomEvent<{ model: Gtm }>): void => {
      this.models = { fitted: detail.model };
      this.dispatchEvent(new CustomEvent<FittedMap>('map-fit', { detail: { ...data, model: detail.model } }));
    };
    return html`<initlab-map .data=${data.whole} .columns=${options.columns} .options=${options}
      .color=${this.#label?.name} .model=${model} @initlab-fit=${takeFit}></initlab-map>`;
  }

  #labelNote(): unknown {
    const name = this.#label?.name;
    if (!name || !this.models.fitted || !this.#data?.featureSet.options.columns.includes(name))
      return nothing;
    return html`<div class="launch"><p class="caption">The label, ${quoted(name)}, is among the columns that shaped this map.</p>
      ${button('Map again without it', () => this.#mapAgain())}</div>`;
  }

  #forgetModels(): void {
    this.view = 'fitted';
    this.models = {};
  }

  #mapAgain(): void {
    const { inputs } = this;
    this.#activity.run(async ({ signal, report }) => {
      report('Preparing the rows…');
      const data = await mapDataFor(featureSetOf(inputs));
      signal.throwIfAborted();
      this.#data = data;
      this.#labelLeftOut = inputs.label;
      this.#forgetModels();
    });
  }

  #show(view: View): void {
    const data = this.#data;
    this.view = view;
    this.#activity.stop();
    if (this.models[view] || !data) return;
    this.#activity.run(async (job) => {
      const model = view === 'start' ? await initMap(data, job) : await fitMap(data, job, 'pca');
      this.models = { ...this.models, [view]: model };
    });
  }

  #downloadOptions(map: FittedMap): DownloadOption[] {
    const { featureSet, x, model } = map;
    const stem = this.view === 'fitted' ? 'map' : `map-${this.view}`;
    const label = this.#label;
    const classes = label && this.inputs.labelHolds === 'classes' ? distinctValues(label) : undefined;
    const tableWithPlaces = async (job: Job): Promise<Blob> => {
      const lab = await job.lab();
      const projection = await lab.project(model, x, { signal: job.signal });
      return tableWith(featureSet.table, placeColumns(projection));
    };
    return [
      { name: 'Table with places (CSV)', ending: `-${stem}.csv`, make: tableWithPlaces },
      {
        name: 'Table with gaps filled (CSV)',
        ending: '-filled.csv',
        make: (job) => filledTable(map, this.inputs, job),
      },
      modelDownload(stem, model, classes),
    ];
  }
}
