import { nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { frameFor } from '../plot/axes.js';
import { sizeOf, toViewport } from '../ui/canvas.js';
import { button } from '../ui/controls.js';
import { adoptEarlyProperties } from './controllers/early-properties.js';
import { DataPlots } from './data/data-plots.js';
import type { FigureData } from './data/figure-data.js';
import { OwnTable } from './data/own-table.js';
import { type DataRules, reducerRules } from './data/rules.js';
import type { DataValues } from './data/values.js';
import type { Fields } from './fields.js';
import { Figure } from './figure.js';
import type { DataFigureElement } from './types.js';

/** A figure that plots a choice of data. It adds `plots`, and the public members that are about the data. */
export abstract class DataFigure<Values extends DataValues, Result>
  extends Figure<Values, Result>
  implements DataFigureElement<Result>
{
  static override properties: PropertyDeclarations = { points: { noAccessor: true } };

  protected readonly plots: DataPlots<Values>;
  readonly #rules: DataRules<Values>;
  readonly #ownTable: OwnTable<Values>;

  constructor(fields: Fields<Values>, rules: DataRules<Values>) {
    super(fields, reducerRules(rules));
    const host = {
      choose: (patch: Partial<DataValues>) => this.choose(patch as Partial<Values>),
      redraw: () => this.drawing.request(),
      undoButtons: () => this.undoControls.render(),
      undoAllButton: () => this.#undoAllButton(),
    };
    this.plots = new DataPlots(host, rules, this.store);
    this.#rules = rules;
    this.#ownTable = new OwnTable(rules, this.store, this.messages);
  }

  /** Shows a control only if the `controls` attribute names it. */
  protected offer(name: Values['controls'][number], control: unknown): unknown {
    return this.values.controls.includes(name) ? control : nothing;
  }

  get data(): FigureData | undefined {
    return this.#ownTable.data;
  }

  set data(data: FigureData | null | undefined) {
    this.#ownTable.data = data;
  }

  get points(): string | null | undefined {
    return this.#ownTable.points;
  }

  set points(text: string | null | undefined) {
    this.#ownTable.points = text;
  }

  get shownClasses(): number[] {
    return [...this.plots.view.subset.classes];
  }

  locate(point: ArrayLike<number>, plot = 0): { x: number; y: number } {
    const firstPlot = this.#rules.firstPlot?.(this.values) ?? 0;
    const canvas = this.renderRoot.querySelectorAll<HTMLCanvasElement>('.panel canvas')[firstPlot + plot];
    return toViewport(canvas, frameFor(sizeOf(canvas), this.plots.view.axes).toPixel(point));
  }

  override reset(settings?: Record<string, unknown>): void {
    super.reset(settings);
    this.plots.resetEditor();
  }

  override connectedCallback(): void {
    // The table goes first, because early `settings` may name it.
    adoptEarlyProperties(this, ['data'], this.messages);
    super.connectedCallback();
  }

  #undoAllButton(): TemplateResult {
    const { settings, handed } = this;
    const isHandedData = ['example', 'columns', 'classes'].every((name) => handed?.[name] === settings[name]);
    const drawn = handed && isHandedData ? handed.drawn : 'none';
    const undoAll = (): void => {
      this.settings = { drawn };
    };
    return button('Undo all', undoAll, { disabled: settings.drawn === drawn });
  }
}
