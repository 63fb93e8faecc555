import { TaskStatus } from '@lit/task';
import type { FitGtmOptions, Gtm, Projection } from 'initlab';
import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { DARK, LIGHT } from '../../plot/palette.js';
import { download } from '../../ui/download.js';
import { styles } from '../../ui/styles.js';
import { ThemedElement } from '../../ui/themed-element.js';
import { card } from './panels/card.js';
import { legend } from './panels/legend.js';
import { progress } from './panels/progress.js';
import { rowsTable } from './panels/rows-table.js';
import { side } from './panels/side.js';
import { tools } from './panels/tools.js';
import { Questions } from './questions.js';
import { ReaderState } from './reader.js';
import { type Scene, sceneMaker } from './scene.js';
import { type Settings, SettingsReader } from './settings.js';
import { Glide } from './stage/glide.js';
import { Stage } from './stage/stage.js';
import { mapStyles } from './styles.js';
import { Survey } from './survey.js';
import { fromCsv } from './table/csv.js';
import { Thread } from './thread.js';
import type { DrawOver, DrawRow, MapData, MapElement, MapLayer, MapProbe } from './types.js';
import { describeAction, describeMap } from './words.js';

const PROPERTY = { attribute: false };

/** `<initlab-map>`: a table as a map that can be questioned. */
export class MapExplorer extends ThemedElement implements MapElement {
  static override styles = [styles, mapStyles];
  static override properties: PropertyDeclarations = {
    data: PROPERTY,
    added: PROPERTY,
    options: PROPERTY,
    classes: PROPERTY,
    drawRow: PROPERTY,
    drawOver: PROPERTY,
    columns: {},
    color: {},
    name: {},
    layer: {},
    layerColumn: { attribute: 'layer-column' },
    controls: {},
    threadUrl: { attribute: 'thread-url' },
  };

  declare data?: MapData;
  declare added?: MapData;
  declare options?: FitGtmOptions;
  declare drawRow?: DrawRow;
  declare drawOver?: DrawOver;
  declare columns?: MapElement['columns'];
  declare color?: string;
  declare classes?: MapElement['classes'];
  declare name?: string;
  declare layer?: MapLayer;
  declare layerColumn?: string;
  declare controls?: string;
  declare threadUrl?: string;

  readonly #thread = new Thread(this);
  readonly #survey = new Survey(this, this.#thread, ({ model, stopReason }) =>
    this.emit('initlab-fit', { model, stopReason }),
  );
  readonly #questions = new Questions(this, this.#thread);
  readonly #reader = new ReaderState(this, (selection) => {
    this.report('selection', undefined);
    this.emit('initlab-select', { selection });
  });
  readonly #stage = new Stage(this, () => this.#scene);
  readonly #glide = new Glide(this);
  readonly #settingsReader = new SettingsReader();
  readonly #complete = sceneMaker();
  #settings: Settings = { backdrop: { layer: 'none' }, controls: [] };
  #givenModel: Gtm | undefined;
  #announced: Scene | undefined;

  get model(): Gtm | undefined {
    return this.#givenModel ?? this.#survey.training?.model;
  }

  set model(model: Gtm | undefined) {
    this.#givenModel = model ?? undefined;
    this.requestUpdate();
  }

  get selection(): number[] {
    return [...this.#reader.state.selection];
  }

  set selection(rows: Iterable<number> | undefined) {
    this.attempt('selection', () => this.#reader.select(rows));
  }

  get probe(): MapProbe | undefined {
    return this.#reader.state.kept;
  }

  set probe(probe: MapProbe | undefined) {
    this.attempt('probe', () => this.#reader.keep(probe));
  }

  get result(): Projection | undefined {
    return this.#survey.atlas?.projection;
  }

  get addedResult(): Projection | undefined {
    return this.#questions.added.answer?.projection;
  }

  get ready(): Promise<void> {
    return this.#settle();
  }

  stop(): void {
    this.#survey.stop();
  }

  locate(place: ArrayLike<number>): { x: number; y: number } {
    return this.#stage.locate(place);
  }

  picture(): Promise<Blob> {
    return this.#stage.picture();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.adoptEarly('model', 'selection', 'probe');
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before = this.#settings;
    if (!this.hasUpdated || [...changed.keys()].some((name) => name in MapExplorer.properties))
      this.#settings = this.#settingsReader.read(this, (source, action) => this.attempt(source, action));
    const { table, features, backdrop, added } = this.#settings;
    this.#reader.follow(before, this.#settings, (problem) => this.report('selection', problem));
    this.#survey.commission =
      features === null ? {} : { table, features, model: this.#givenModel, options: this.options };
    const { hover, kept, panel } = this.#reader.state;
    const probe = hover ?? kept;
    const place = probe && 'place' in probe ? probe.place : undefined;
    this.#questions.asked = {
      atlas: this.#survey.atlas,
      backdrop,
      added,
      place,
    };
    if (panel !== 'add') this.report('pasted', undefined);
    const failure = this.#tasks.find(({ status }) => status === TaskStatus.ERROR)?.error as Error | undefined;
    // The package calls its table x, a name that the reader never sees.
    this.report('work', failure?.message.replace(/^x\b/, 'the data'));
  }

  override render(): TemplateResult {
    const scene = this.#scene;
    const savePicture = async (): Promise<void> => download(await this.picture(), 'map.png');
    return this.frame(html`<div class="explorer">
      ${this.#stage.render(scene, progress(this.#survey, scene.table !== undefined))}
      ${card(scene, this.#stage.isProbeOnLeft(scene))}
      ${legend(scene, this.isDark ? DARK : LIGHT)}
      ${tools(scene, savePicture)} ${side(scene)} ${rowsTable(scene)}
      <p class="unseen description" id="description" aria-live="polite"
        >${guard([scene.atlas, scene.colouring], () => describeMap(scene.atlas, scene.colouring))}</p>
      <p class="unseen reading" aria-live="polite">${describeAction(scene)}</p>
    </div>`);
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    // A button that closes its own panel must not cost the keyboard its place.
    if (focused?.isConnected === false) this.#stage.focus();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const scene = this.#scene;
    const last = this.#announced;
    this.#stage.paint(scene);
    const parts = ['atlas', 'colouring', 'shown', 'addedAtlas'] as const;
    const isSame =
      parts.every((part) => scene[part] === last?.[part]) && scene.reader.kept === last?.reader.kept;
    if (isSame || this.#isWorking) return;
    this.#announced = scene;
    this.emit('initlab-change', { result: this.result });
  }

  get #scene(): Scene {
    const { atlas, preview, task } = this.#survey;
    const questions = this.#questions;
    const settings = this.#settings;
    const isForming =
      task.status === TaskStatus.PENDING && preview?.table === settings.table && preview !== undefined;
    return this.#complete({
      ...settings,
      reader: this.#reader.state,
      atlas: isForming ? undefined : atlas,
      places: this.#glide.towards(settings.table, isForming ? preview.places : atlas?.places),
      shown: isForming ? undefined : questions.backdrop.answer,
      addedAtlas: isForming ? undefined : questions.added.answer,
      generated: questions.generated.answer,

      drawRow: this.drawRow ?? undefined,
      drawOver: this.drawOver ?? undefined,
      act: (patch) => this.#reader.act(patch),
      showRow: (kept) => {
        this.#reader.act({ kept });
        this.#stage.scrollIntoView();
      },
      choose: (patch) => Object.assign(this, patch),
      addText: (text) =>
        this.attempt('pasted', () => {
          if (settings.table) this.added = fromCsv(text, settings.table);
        }),
    });
  }

  get #tasks() {
    return [this.#survey.task, ...this.#questions.tasks];
  }

  get #isWorking(): boolean {
    return (
      this.#glide.arrival !== undefined || this.#tasks.some(({ status }) => status === TaskStatus.PENDING)
    );
  }

  async #settle(): Promise<void> {
    do
      await Promise.allSettled([
        this.updateComplete,
        this.#glide.arrival,
        ...this.#tasks.map((task) => task.taskComplete),
      ]);
    while (this.isUpdatePending || this.#isWorking);
  }
}
