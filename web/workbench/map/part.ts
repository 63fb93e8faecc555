import type { Gtm, Model } from 'initlab';
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { memo } from '../../elements/map/memo.js';
import { distinctValues, findColumn } from '../../table/columns.js';
import { button } from '../../ui/controls.js';
import { areSameFeatures, featureSetOf, groupColumn, labelColumn } from '../inputs.js';
import { Downloads } from '../open/downloads.js';
import { Part } from '../part.js';
import { noticesByLine } from '../table/notices.js';
import { rowNamesOf } from '../table/row-names.js';
import { Activity, type Job } from '../ui/activity.js';
import { notices, staleNote } from '../ui/messages.js';
import { mapDownloads, tableWithPlaces } from './downloads.js';
import { type FittedMap, type MapData, mapDataFor } from './fit.js';
import { Segmenter } from './segmenter.js';
import { segmentColumn, summariseSegments } from './segments.js';
import { segmentsView } from './segments-view.js';

/** The open table in `<initlab-map>`, which fits the map. */
export class MapPart extends Part {
  static override properties: PropertyDeclarations = { map: { state: true } };

  declare map?: FittedMap;

  readonly #activity = new Activity(this);
  readonly #downloads = new Downloads(this);
  readonly #summarise = memo(summariseSegments);
  #data: MapData | undefined;
  #segmenter = new Segmenter(this);

  override get fitted(): Model[] {
    return this.map ? [this.map.model] : [];
  }

  get #matchesInputs(): boolean {
    const data = this.#data;
    if (!data || data.groups !== groupColumn(this.inputs)?.name) return false;
    return areSameFeatures(data.featureSet, featureSetOf(this.inputs));
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A fitted map is replaced only at the user's word.
    if (changed.has('inputs') && !this.map && !this.#matchesInputs) this.#mapAgain();
  }

  override render(): TemplateResult {
    const data = this.#data;
    const { map } = this;
    const isStale = map !== undefined && !this.#matchesInputs;
    const mapAgain = button('Map again', () => this.#mapAgain(), { primary: true });
    return html`<div class="flow">
      ${staleNote(isStale, mapAgain)}
      <div class="launch">${this.#activity.render()}</div>
      ${data && keyed(data, this.#explorer(data))}
      ${notices(map ? noticesByLine(map.model, map.featureSet.table.lines) : [])}
      ${map ? this.#downloadRow(map, isStale) : nothing}
    </div>`;
  }

  #explorer(data: MapData): TemplateResult {
    const { options, table } = data.featureSet;
    const { map } = this;
    const segmenter = this.#segmenter;
    const takeFit = ({ detail }: CustomEvent<{ model: Gtm }>): void => {
      this.map = { ...data, model: detail.model };
      this.dispatchEvent(new CustomEvent<FittedMap>('map-fit', { detail: this.map }));
    };
    const label = findColumn(data.whole, labelColumn(this.inputs)?.name);
    const nameColumn = findColumn(data.whole, rowNamesOf(table, data.whole).heading);
    const segments = map && segmenter.found && this.#summarise(map, this.inputs, segmenter.found);
    return html`<initlab-map .data=${data.whole} .columns=${options.columns} .options=${{ ...options, groups: data.groups }}
      .color=${label?.name} .name=${nameColumn?.name} .segments=${segmenter.count} .downloadRows=${this.#downloadRows}
      @initlab-fit=${takeFit} @initlab-change=${() => segmenter.follow()} @initlab-select=${() => this.requestUpdate()}
      >${segmentsView(segments, segmenter.choices)}</initlab-map>`;
  }

  async #tableWithSegments(map: FittedMap, job: Job, rows?: number[]): Promise<Blob> {
    const found = await this.#segmenter.settled();
    return tableWithPlaces(map, job, found ? [segmentColumn(found)] : [], rows);
  }

  /** The explorer holds only the values, so its own download would not give the cells as they were typed. */
  readonly #downloadRows = (rows: number[]): void => {
    const { map } = this;
    if (!map) return;
    const make = (job: Job): Promise<Blob> => this.#tableWithSegments(map, job, rows);
    this.#downloads.save(map.featureSet.table, { name: 'These rows', ending: '-selection.csv', make });
  };

  #downloadRow(map: FittedMap, isStale: boolean): TemplateResult {
    const label = findColumn(map.whole, labelColumn(this.inputs)?.name);
    const classes = label && this.inputs.labelHolds === 'classes' ? distinctValues(label) : undefined;
    const options = mapDownloads(map, 'map', { target: label?.name, classes }, (job) =>
      this.#tableWithSegments(map, job),
    );
    return html`${this.#downloads.render(map.featureSet.table, options, isStale)}
      <p class="caption">
        The table gains each row’s place on the map, its segment, and its typicality, which is low for a row unlike the rest.
        A saved map comes close to holding your rows, so share it as you would the table.
      </p>`;
  }

  #mapAgain(): void {
    const { inputs } = this;
    const groups = groupColumn(inputs)?.name;
    this.#activity.run(async ({ signal, report }) => {
      report('Preparing the rows…');
      const data = await mapDataFor(featureSetOf(inputs));
      signal.throwIfAborted();
      this.#data = { ...data, groups };
      this.#segmenter = new Segmenter(this);
      this.map = undefined;
    });
  }
}
