import { TaskStatus } from '@lit/task';
import type { FitGtmOptions, Gtm, Projection } from 'initlab';
import type { PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import { DARK, LIGHT } from '../../plot/palette.js';
import { styles } from '../../ui/styles.js';
import { ThemedElement } from '../../ui/themed-element.js';
import { Fitter } from './controllers/fitter.js';
import { Queries } from './controllers/queries.js';
import { Transition } from './controllers/transition.js';
import { WorkerController } from './controllers/worker.js';
import { explorer } from './panels/explorer.js';
import { ReaderState, tableReader } from './state/reader.js';
import { type Scene, SceneBuilder } from './state/scene.js';
import { type Settings, SettingsResolver } from './state/settings.js';
import type { Values } from './state/values.js';
import { mapStyles } from './styles/index.js';
import { fromCsv } from './table/csv.js';
import type { DrawOver, DrawRow, MapData, MapElement, MapLayer, MapProbe } from './types.js';
import { MapView } from './view/map-view.js';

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

  readonly #worker = new WorkerController(this);
  readonly #fitter = new Fitter(this, this.#worker, ({ model, stopReason }) =>
    this.emit('initlab-fit', { model, stopReason }),
  );
  readonly #queries = new Queries(this, this.#worker);
  readonly #reader = new ReaderState(this, (selection) => {
    this.report('selection', undefined);
    this.emit('initlab-select', { selection });
  });
  readonly #view = new MapView(this, () => this.#scene);
  readonly #transition = new Transition(this);
  readonly #resolver = new SettingsResolver({ attempt: (source, read) => this.#tried(source, read) });
  readonly #scenes = new SceneBuilder();
  readonly #readData = tableReader('data');
  readonly #readAdded = tableReader('added');
  #given: Partial<Values> = {};
  #settings: Settings = { backgroundRequest: { layer: 'none' }, controls: [] };
  #givenModel: Gtm | undefined;
  #announced: Scene | undefined;

  get model(): Gtm | undefined {
    return this.#givenModel ?? this.#fitter.training?.model;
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
    return this.#reader.state.probe;
  }

  set probe(probe: MapProbe | undefined) {
    this.attempt('probe', () => this.#reader.keep(probe));
  }

  get result(): Projection | undefined {
    return this.#fitter.mapped?.projection;
  }

  get addedResult(): Projection | undefined {
    return this.#queries.answers.mappedAdded?.projection;
  }

  get ready(): Promise<void> {
    return this.#settle();
  }

  stop(): void {
    this.#fitter.stop();
  }

  locate(place: ArrayLike<number>): { x: number; y: number } {
    return this.#view.locate(place);
  }

  picture(): Promise<Blob> {
    return this.#view.picture();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.adoptEarly('model', 'selection', 'probe');
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before = { ...this.#given, ...this.#settings };
    if (!this.hasUpdated || [...changed.keys()].some((name) => name in MapExplorer.properties)) {
      const { columns, classes, name, controls, drawRow, drawOver, color, layer, layerColumn } = this;
      const table = this.#tried('data', () => this.#readData(this.data));
      const added = this.#tried('added', () => this.#readAdded(this.added));
      this.#given = {
        table,
        added,
        columns,
        classes,
        name,
        controls,
        drawRow,
        drawOver,
        color,
        layer,
        layerColumn,
      };
      this.#settings = this.#resolver.resolve(this.#values);
    }
    const { tableToMap, chosenColumns, backgroundRequest } = this.#settings;
    this.#reader.follow(before, { ...this.#given, ...this.#settings }, (problem) =>
      this.report('selection', problem),
    );
    this.#fitter.request = {
      table: tableToMap,
      chosenColumns,
      model: this.#givenModel,
      options: this.options,
    };
    this.#queries.ask(this.#fitter.mapped, backgroundRequest, this.#values);
    const { panel } = this.#reader.state;
    if (panel !== 'add') this.report('pasted', undefined);
    const failure = this.#tasks.find(({ status }) => status === TaskStatus.ERROR)?.error as Error | undefined;
    // The package calls its table x, a name that the reader never sees.
    this.report('work', failure?.message.replace(/^x\b/, 'the data'));
  }

  override render(): TemplateResult {
    return this.frame(explorer(this.#scene, this.#view, this.#fitter, this.isDark ? DARK : LIGHT));
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    this.#transition.moveTo(this.#given.table, this.#fitter.preview ?? this.#fitter.mapped?.places);
    super.update(changed);
    // A button that closes its own panel must not cost the keyboard its place.
    if (focused?.isConnected === false) this.#view.focus();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const scene = this.#scene;
    const last = this.#announced;
    this.#view.paint(scene);
    const parts = ['mapped', 'colouring', 'background', 'mappedAdded', 'probe'] as const;
    const isSame = parts.every((part) => scene[part] === last?.[part]);
    if (isSame || this.#isWorking) return;
    this.#announced = scene;
    this.emit('initlab-change', { result: this.result });
  }

  get #values(): Values {
    return { ...this.#reader.state, ...this.#given };
  }

  get #scene(): Scene {
    return this.#scenes.build({
      ...this.#values,
      ...this.#settings,
      ...(this.#fitter.preview ? {} : this.#queries.answers),
      places: this.#transition.places,
      choose: (choice) => {
        if (Object.keys(choice).some((name) => name in MapExplorer.properties)) Object.assign(this, choice);
        else this.#reader.act(choice);
      },
      showRow: (probe) => {
        this.#reader.act({ probe });
        this.#view.scrollIntoView();
      },
      addRows: (text) =>
        this.attempt('pasted', () => {
          if (this.#given.table) this.added = fromCsv(text, this.#given.table);
        }),
    });
  }

  #tried<Value>(source: string, read: () => Value): Value | undefined {
    let value: Value | undefined;
    this.attempt(source, () => {
      value = read();
    });
    return value;
  }

  get #tasks() {
    return [this.#fitter.task, ...this.#queries.tasks];
  }

  get #isWorking(): boolean {
    return (
      this.#transition.finished !== undefined ||
      this.#tasks.some(({ status }) => status === TaskStatus.PENDING)
    );
  }

  async #settle(): Promise<void> {
    do
      await Promise.allSettled([
        this.updateComplete,
        this.#transition.finished,
        ...this.#tasks.map((task) => task.taskComplete),
      ]);
    while (this.isUpdatePending || this.#isWorking);
  }
}
