import { type Axes, frameFor } from '../plot/axes.js';
import { className, type Dataset, type FigureData, parsePoints, toDataset } from './data/dataset.js';
import { example } from './data/examples.js';
import { dataPickers } from './data/pickers.js';
import { EDITING_KEYS, PointEditor } from './data/point-editor.js';
import type { DataState, DrawnPoint, Selection } from './data/selection.js';
import { Figure } from './figure.js';
import { type Control, group, when } from './ui/controls.js';
import { h } from './ui/dom.js';
import { classEntry } from './ui/legend.js';
import type { Keys, Panel } from './ui/panel.js';

/** Whether a patch gives any of these settings a new value. */
export function changes<State>(
  state: State,
  patch: Partial<State>,
  names: readonly (keyof State)[],
): boolean {
  return names.some((name) => name in patch && String(patch[name]) !== String(state[name]));
}

/** What the two public elements share: a choice of data, a teacher's own, and the reader's edits. */
export abstract class DataFigure<State extends DataState & { controls: string[] }, Result> extends Figure<
  State,
  Result
> {
  protected readonly editor = new PointEditor({
    view: () => (this.isEditable ? this.view : undefined),
    commit: (points) => this.#choose({ drawn: points && this.toDrawn(points) }),
    redraw: () => this.update({}),
  });
  #own: { data: FigureData; dataset: Dataset } | undefined;
  #view: { state: State; selection: Selection; axes: Axes } | undefined;

  /** The page's own table, which joins the examples. Setting a bad one throws, and changes nothing. */
  get data(): FigureData | undefined {
    return this.#own?.data;
  }

  set data(data: FigureData | undefined) {
    this.#own = data ? { data, dataset: toDataset('Own data', data) } : undefined;
    if (!data) {
      this.#choose(this.state.example === 'own' ? { example: this.state.examples[0] ?? 'blank' } : {});
      return;
    }
    this.#choose({ example: 'own', drawn: null, columns: [], classes: [] });
    // The tag may name the columns and classes of a table that a script supplies later.
    for (const name of ['columns', 'classes'])
      this.attributeChangedCallback(name, null, this.getAttribute(name));
  }

  /** Where a point of a flat plot is in the viewport, as for a pointer event's `clientX` and `clientY`. */
  locate(point: ArrayLike<number>, plot = 0): { x: number; y: number } {
    const panel = this.plots[plot];
    return panel.toViewport(frameFor(panel.size, this.view.axes).toPixel(point));
  }

  /** The indices of the classes on show, whether chosen or by default. */
  get shownClasses(): number[] {
    return [...this.view.selection.classes];
  }

  protected abstract readonly plots: Panel[];
  protected abstract select(dataset: Dataset, state: State): Selection;
  protected abstract axesFor(selection: Selection): Axes;

  protected get view(): { selection: Selection; axes: Axes } {
    if (this.#view?.state !== this.state) {
      const selection = this.select(this.#dataset(this.state.example), this.state);
      this.#view = { state: this.state, selection, axes: this.axesFor(selection) };
    }
    return this.#view;
  }

  /** False too while the settings are bad, so that pointer events on the last good picture do nothing. */
  protected get isEditable(): boolean {
    try {
      return this.state.controls.includes('edit') && this.view.selection.columns.length === 2;
    } catch {
      return false;
    }
  }

  protected get editingKeys(): Keys | undefined {
    return this.isEditable ? { help: EDITING_KEYS, press: (event) => this.editor.press(event) } : undefined;
  }

  protected toDrawn(points: DrawnPoint[]): DrawnPoint[] {
    return points;
  }

  protected override check(state: State): void {
    this.select(this.#dataset(state.example), state);
  }

  protected override amend(patch: Partial<State>): Partial<State> {
    const fresh = changes(this.state, patch, ['example']) ? { columns: [], classes: [] } : {};
    const isNewTable = changes(this.state, patch, ['example', 'columns', 'classes']);
    return isNewTable ? { ...fresh, drawn: null, ...patch } : patch;
  }

  protected override readAttribute(name: string, text: string | null): void {
    if (name === 'points') this.data = text === null ? undefined : parsePoints(text);
    else super.readAttribute(name, text);
  }

  /** Shows a control only if the `controls` attribute names it. */
  protected offer(name: State['controls'][number], control: Control): Control {
    return when(() => this.state.controls.includes(name), control);
  }

  protected dataControls(takesAllClasses: boolean): Control {
    const pickers = dataPickers({
      sources: () => [
        ...new Set([...(this.#own ? (['own'] as const) : []), ...this.state.examples, this.state.example]),
      ],
      source: () => this.state.example,
      dataset: (source) => this.#dataset(source),
      selection: () => this.view.selection,
      takesAllClasses,
      choose: (patch) => this.#choose(patch),
    });
    return this.offer('data', group('controls', ...pickers));
  }

  protected editControls(): Control {
    return when(() => this.isEditable, this.editor.tools());
  }

  protected legend(extras: () => HTMLElement[]): Control {
    const node = h('div', { class: 'legend' });
    const sync = (): void => {
      const { selection, axes } = this.view;
      const { dataset, classes, columns } = selection;
      const isSkewed = columns.length === 2 && !axes.equalScales;
      const notes = [isSkewed && 'The axes differ in scale, which skews angles.', dataset.credit];
      node.replaceChildren(
        ...classes.map((index) => classEntry(index, className(dataset, index))),
        ...extras(),
        ...notes.flatMap((note) => (note ? [h('span', { class: 'note' }, note)] : [])),
      );
    };
    return { node, sync };
  }

  #dataset(source: DataState['example']): Dataset {
    if (source !== 'own') return example(source);
    if (!this.#own) throw new Error('This figure has no data of its own: give it “points” or “data”.');
    return this.#own.dataset;
  }

  #choose(patch: Partial<DataState>): void {
    this.update(patch as Partial<State>);
  }
}
