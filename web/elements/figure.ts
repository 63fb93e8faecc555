import type { Lab } from 'initlab';
import {
  type CSSResultGroup,
  LitElement,
  noChange,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import type { Binding } from '../ui/controls.js';
import { wordError } from '../ui/errors.js';
import { styles } from '../ui/styles.js';
import { Drawing } from './controllers/drawing.js';
import { emit } from './controllers/emit.js';
import { Messages } from './controllers/messages.js';
import { Panels } from './controllers/panels.js';
import { SettingsController } from './controllers/settings.js';
import { Shell } from './controllers/shell.js';
import { Store } from './controllers/store.js';
import { UndoControls } from './controllers/undo.js';
import { defaultsOf, type Fields, readerSettingNames, type Settings } from './fields.js';
import type { Rules } from './state/reducer.js';
import type { FigureElement } from './types.js';

/** Declares each field as an attribute and a property. They hold what the page set, not what the reader chose. */
export function propertiesOf(fields: object): PropertyDeclarations {
  return Object.fromEntries(Object.keys(fields).map((name) => [name, {}]));
}

/**
 * An element whose picture is a function of its values. This class only joins the controllers to the public interface.
 * A figure gives it fields and rules, and writes `draw`, `renderParts` and `program`.
 */
export abstract class Figure<Values, Result> extends LitElement implements FigureElement<Result> {
  static override styles: CSSResultGroup = styles;
  static override properties: PropertyDeclarations = { isBusy: { state: true }, handed: { state: true } };

  /** While this is set, screen readers hold their announcements. */
  declare isBusy: boolean;
  /** The settings that the reader was handed, as by a teacher's link. Undoing all edits keeps their points. */
  declare handed: Settings | undefined;

  protected readonly messages = new Messages(this);
  protected readonly panels = new Panels(this);
  protected readonly store: Store<Values>;
  protected readonly undoControls: UndoControls<Values>;
  protected readonly drawing: Drawing<Result>;
  readonly #shell = new Shell(this, this.messages);
  readonly #settings: SettingsController<Values>;

  constructor(fields: Fields<Values>, rules: Rules<Values> = {}) {
    super();
    this.store = new Store(this, defaultsOf(fields), { ...rules, undoable: readerSettingNames(fields) });
    this.undoControls = new UndoControls(this, this.store);
    this.#settings = new SettingsController(this, fields, this.store, this.messages);
    this.drawing = new Drawing(this, {
      draw: (lab) => {
        rules.check?.(this.values);
        return this.draw(lab);
      },
      drawn: (error) => {
        if (error) this.panels.abandon();
        this.messages.report('drawing', error && wordError(error));
      },
      caughtUp: () => emit(this, 'initlab-change', { settings: this.settings, result: this.result }),
    });
    this.store.subscribe(() => this.drawing.request());
  }

  /** Computes the result from `values`, and sets the contents of `panels`. What it throws becomes a message. */
  protected abstract draw(lab: Lab): Result | Promise<Result>;

  /** The parts of the figure, from the top. */
  protected abstract renderParts(): unknown;

  /** The source of a program that reproduces the result. */
  protected abstract program(result: Result): string;

  /** The values on show: the page's, under the reader's choices. */
  protected get values(): Values {
    return this.store.current;
  }

  /** Makes a change for the reader, which can be undone. */
  protected choose(patch: Partial<Values>): void {
    this.#settings.choose(patch);
  }

  /** Ties a control to one value. */
  protected bind<Name extends keyof Values>(name: Name): Binding<Values[Name]> {
    return this.#settings.bind(name);
  }

  get settings(): Settings {
    return this.#settings.format();
  }

  set settings(settings: Record<string, unknown> | null | undefined) {
    this.#settings.assign(settings ?? {});
  }

  get result(): Result | undefined {
    return this.drawing.result;
  }

  get ready(): Promise<void> {
    return this.drawing.ready;
  }

  get code(): string {
    return this.result === undefined ? '' : this.program(this.result);
  }

  reset(settings: Record<string, unknown> = {}): void {
    this.#settings.reset(settings);
    this.panels.enlarge(undefined);
  }

  undo(): void {
    this.store.dispatch({ type: 'undo' });
  }

  redo(): void {
    this.store.dispatch({ type: 'redo' });
  }

  reveal(panel?: number): Promise<void> {
    return this.panels.reveal(panel);
  }

  /** Lit calls this from each property's setter, so `settings` is right as soon as an attribute has been set. */
  override requestUpdate(name?: PropertyKey, previous?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, previous, options);
    if (typeof name === 'string' && options && !options.state) this.#settings.readProperty(name, previous);
  }

  /** While the values do not fit together, the last good picture stays. */
  override render(): TemplateResult {
    const parts = this.store.fits ? this.renderParts() : noChange;
    return this.#shell.render(parts, this.isBusy, this.drawing.isOutdated && !this.isBusy);
  }
}
