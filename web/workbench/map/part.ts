import type { Gtm, Model } from 'initlab';
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, optionsOf, segments } from '../../ui/controls.js';
import { quoted } from '../../ui/format.js';
import { areSameFeatures, type FeatureSet, type FittedMap, featureSetOf, recordsFor } from '../inputs.js';
import type { Records } from '../table/types.js';
import { Activity, type Job } from '../ui/activity.js';
import { type DownloadOption, Downloads, modelDownload, tableWith } from '../ui/downloads.js';
import { byLine, notices, staleNote } from '../ui/messages.js';
import { Part } from '../ui/part.js';
import { filledTable } from './filling.js';
import { fitMap, initMap } from './fit.js';
import { classesIn, placeColumns } from './results.js';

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
  #shown: { featureSet: FeatureSet; records: Records; label?: number } | undefined;

  constructor() {
    super();
    [this.view, this.models] = ['fitted', {}];
  }

  override get fitted(): Model[] {
    return this.models.fitted ? [this.models.fitted] : [];
  }

  /** Another label alone changes only the colours. */
  get #isStale(): boolean {
    return (
      !this.#shown ||
      !areSameFeatures(this.#shown.featureSet, featureSetOf({ ...this.inputs, label: this.#shown.label }))
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A fitted map is replaced only at the user's word.
    if (changed.has('inputs') && this.#isStale && !this.models.fitted) this.#map();
  }

  override render(): TemplateResult {
    const shown = this.#shown;
    const isStale = this.#isStale && !!this.models.fitted;
    const model = this.models[this.view];
    const views = segments('Show', optionsOf(VIEWS), { value: this.view, set: (view) => this.#show(view) });
    return html`<div class="flow">
      ${staleNote(
        isStale,
        button('Map again', () => this.#map(), { primary: true }),
      )}
      <fieldset class="views" ?hidden=${!shown} ?disabled=${!this.models.fitted}>
        ${views}<p class="caption">${CAPTIONS[this.view]}</p>
      </fieldset>
      <div class="launch">${this.#activity.render()}</div>
      ${
        shown &&
        keyed(
          shown,
          html`<initlab-map .data=${shown.records} .columns=${shown.featureSet.options.columns} .options=${shown.featureSet.options}
        .color=${this.#labelName} .model=${this.view === 'fitted' ? undefined : model} @initlab-fit=${this.#takeFit}></initlab-map>`,
        )
      }
      ${isStale ? nothing : this.#labelNote} ${notices(byLine(model?.notices ?? [], shown?.featureSet.table.lines ?? []))}
      ${shown && model && this.#downloads.render(shown.featureSet.table, this.#offers({ ...shown, model }), isStale)}
    </div>`;
  }

  get #labelName(): string | undefined {
    const name = this.inputs.table.columns[this.inputs.label ?? -1]?.name;
    return name in (this.#shown?.records[0] ?? {}) ? name : undefined;
  }

  get #labelNote(): unknown {
    const name = this.#labelName;
    if (!name || !this.models.fitted || !this.#shown?.featureSet.options.columns.includes(name))
      return nothing;
    return html`<div class="launch"><p class="caption">The label, ${quoted(name)}, is among the columns that shaped this map.</p>
      ${button('Map again without it', () => this.#map())}</div>`;
  }

  #map(): void {
    const featureSet = featureSetOf(this.inputs);
    const { label } = this.inputs;
    this.#activity.run(async ({ signal, report }) => {
      report('Preparing the rows…');
      const records = await recordsFor(featureSet.table, featureSet.features);
      signal.throwIfAborted();
      this.#shown = { featureSet, records, label };
      [this.view, this.models] = ['fitted', {}];
    });
  }

  #takeFit({ detail: { model } }: CustomEvent<{ model: Gtm }>): void {
    this.models = { fitted: model };
    this.dispatchEvent(new CustomEvent('map-fit', { detail: { ...this.#shown, model } }));
  }

  #show(view: View): void {
    this.view = view;
    const shown = this.#shown;
    this.#activity.stop();
    if (this.models[view] || !shown) return;
    this.#activity.run(async (job) => {
      const model = await (view === 'start' ? initMap(shown, job) : fitMap(shown, job, 'pca'));
      this.models = { ...this.models, [view]: model };
    });
  }

  #offers(fittedMap: FittedMap): DownloadOption[] {
    const { featureSet, records, model } = fittedMap;
    const stem = this.view === 'fitted' ? 'map' : `map-${this.view}`;
    const classes = this.#labelName && this.inputs.labelHolds === 'classes' ? this.#labelName : undefined;
    const placed = async ({ lab, signal }: Job): Promise<Blob> =>
      tableWith(featureSet.table, placeColumns(await (await lab()).project(model, records, { signal })));
    return [
      { name: 'Table with places (CSV)', ending: `-${stem}.csv`, make: placed },
      {
        name: 'Table with gaps filled (CSV)',
        ending: '-filled.csv',
        make: (job) => filledTable(fittedMap, this.inputs, job),
      },
      modelDownload(stem, model, classes ? classesIn(records, classes) : undefined),
    ];
  }
}
