import { html, type PropertyDeclaration, type PropertyDeclarations, type TemplateResult } from 'lit';
import { type Binding, button } from '../ui/controls.js';
import { ThemedElement } from '../ui/themed-element.js';
import { type Fields, formatSettings, initialState, parseSettings, type Settings } from './fields.js';
import { History } from './history.js';

/** Declares each field as an attribute and a property. They hold what the page's author wrote, not what the reader chose. */
export function propertiesOf(fields: object): PropertyDeclarations {
  return Object.fromEntries(Object.keys(fields).map((name) => [name, {}]));
}

/** An element with one state, which attributes, controls and links all write, and whose changes can be undone. */
export abstract class SettingsElement<State> extends ThemedElement {
  readonly #fields: Fields<State>;
  readonly #history = new History<Settings>();
  /** The attributes and properties written since the state was last read. */
  readonly #unread = new Set<string>();
  #authored: State;
  #state: State;
  /** A framework sets properties in any order, so settings that come before the element is on a page wait for the rest. */
  #early: Partial<State> = {};

  constructor(fields: Fields<State>) {
    super();
    this.#fields = fields;
    this.#state = this.#authored = initialState(fields);
  }

  get settings(): Settings {
    return formatSettings(this.#fields, { ...this.state, ...this.#early });
  }

  set settings(settings: Record<string, unknown> | null | undefined) {
    const patch = parseSettings(this.#fields, settings ?? {});
    if (this.isConnected || this.hasUpdated) this.#assign(patch);
    else Object.assign(this.#early, patch);
  }

  reset(settings: Record<string, unknown> = {}): void {
    const patch = parseSettings(this.#fields, settings);
    this.#assign({ ...this.baseFor(patch), ...patch });
    this.restarted();
  }

  undo(): void {
    this.#restore(this.#history.undo(this.settings));
  }

  redo(): void {
    this.#restore(this.#history.redo(this.settings));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.adoptEarly('data', 'settings');
    const early = this.#early;
    this.#early = {};
    if (Object.keys(early).length > 0) this.attempt('settings', () => this.#assign(early));
    this.redraw();
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (typeof name !== 'string' || !options || options.state) return;
    // A framework makes a list afresh at each render.
    if (Array.isArray(old) && String(old) === String(Reflect.get(this, name))) return;
    this.#unread.add(name);
    this.redraw();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    for (const type of ['pointerdown', 'click', 'change'])
      root.addEventListener(type, () => this.#history.endStep(), { capture: true });
    root.addEventListener('keydown', (event) => this.#press(event as KeyboardEvent), { capture: true });
    return root;
  }

  /** The state has changed. */
  protected abstract redraw(): void;

  /** Throws if settings that are each valid do not fit together. */
  protected check(_state: State): void {}

  /** Adds what a change implies, such as rewinding when the start is a different one. */
  protected amend(patch: Partial<State>): Partial<State> {
    return patch;
  }

  /** Drops whatever else the reader has chosen, such as a tool, after `reset`. */
  protected restarted(): void {}

  /** The state that `reset` lays this patch over. */
  protected baseFor(_patch: Partial<State>): State {
    return this.authored;
  }

  /** What an attribute or property now asks for. Throws if that is bad. */
  protected read(name: string): Partial<State> {
    const initial = { [name]: this.#fields[name as keyof State].initial } as Partial<State>;
    return { ...initial, ...parseSettings(this.#fields, { [name]: Reflect.get(this, name) }) };
  }

  protected get state(): State {
    this.#readUnread();
    return this.#state;
  }

  /** The state as the page's author set it up. */
  protected get authored(): State {
    this.#readUnread();
    return this.#authored;
  }

  protected fits(state: State): boolean {
    try {
      this.check(state);
      return true;
    } catch {
      return false;
    }
  }

  /** A change by the reader. */
  protected change(patch: Partial<State>): void {
    for (const name of Object.keys(patch)) this.report(name, undefined);
    const before = this.state;
    const next = this.#amended(patch);
    // A page that writes back what each event reports must come to rest.
    if (JSON.stringify(next) === JSON.stringify(before)) return;
    if (this.hasUpdated) this.#history.record(this.settings, String(Object.keys(patch)));
    this.#state = next;
    this.redraw();
  }

  /** A change by the page's author, which `reset` returns to. */
  protected author(patch: Partial<State>): void {
    this.#state = this.#amended(patch);
    this.#authored = { ...this.#authored, ...patch };
  }

  protected forgetHistory(): void {
    this.#history.clear();
  }

  protected bind<Name extends keyof State>(name: Name): Binding<State[Name]> {
    return {
      value: this.state[name],
      set: (value) => this.change({ [name]: value } as unknown as Partial<State>),
    };
  }

  protected historyControls(): TemplateResult {
    return html`<div class="row">
      ${button('Undo', () => this.undo(), { disabled: !this.#history.canUndo })}
      ${button('Redo', () => this.redo(), { disabled: !this.#history.canRedo })}
    </div>`;
  }

  #assign(patch: Partial<State>): void {
    const next = this.#amended(patch);
    this.check(next);
    if (JSON.stringify(next) !== JSON.stringify(this.state)) this.#history.endStep();
    this.change(patch);
  }

  /** Until the first render the element is being set up, and there is nothing to rewind or drop. */
  #amended(patch: Partial<State>): State {
    return { ...this.state, ...(this.hasUpdated ? this.amend(patch) : patch) };
  }

  /** Attributes arrive one by one, and must not undo each other, so they are read together. */
  #readUnread(): void {
    if (this.#unread.size === 0) return;
    const names = [...this.#unread];
    const patch = {};
    this.#unread.clear();
    for (const name of names) this.attempt(name, () => Object.assign(patch, this.read(name)));
    this.author(patch);
  }

  #restore(settings: Settings | undefined): void {
    if (!settings) return;
    this.#state = { ...this.state, ...parseSettings(this.#fields, settings) };
    this.redraw();
  }

  #press(event: KeyboardEvent): void {
    // A box has an undo of its own, and all that is typed in it is one step.
    if ((event.target as HTMLInputElement).type === 'number') return;
    if (!event.repeat) this.#history.endStep();
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.redo();
    else this.undo();
  }
}
