import { type Lab, load } from 'initlab';
import { paletteOf } from '../plot/palette.js';
import { type Fields, formatSettings, initialState, parseSettings, type Settings } from './fields.js';
import type { Binding, Control } from './ui/controls.js';
import { h, setText } from './ui/dom.js';
import { sentence } from './ui/format.js';
import { adoptStyles } from './ui/styles.js';

// A server has no HTMLElement, and must still be able to import this file.
const ElementBase: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** An element whose picture is a function of its settings, which attributes, controls and links all write. */
export abstract class Figure<State, Result> extends ElementBase {
  protected state: State;
  readonly #fields: Fields<State>;
  readonly #root = h('div', { class: 'figure' });
  readonly #message = h('p', { class: 'message', role: 'status' });
  readonly #problems = new Map<string, string>();
  #controls: Control[] | undefined;
  #result: Result | undefined;
  #drawing: Promise<void> | undefined;
  #isStale = false;

  constructor(fields: Fields<State>) {
    super();
    this.#fields = fields;
    this.state = initialState(fields);
  }

  /** Everything that the reader can change. Setting some or all of it throws, changing nothing, if any is bad. */
  get settings(): Settings {
    return formatSettings(this.#fields, this.state);
  }

  set settings(settings: Record<string, unknown>) {
    const patch = parseSettings(this.#fields, settings);
    this.check({ ...this.state, ...this.amend(patch) });
    for (const name of Object.keys(settings)) this.#problems.delete(name);
    this.update(patch);
  }

  /** What the figure shows, in numbers; `undefined` if it cannot be drawn. */
  get result(): Result | undefined {
    return this.#result;
  }

  /** Resolves when the picture has caught up with the settings. */
  get ready(): Promise<void> {
    return Promise.resolve(this.#drawing);
  }

  /** A program that reproduces the figure as it stands; empty while there is no `result`. */
  get code(): string {
    return this.#result === undefined ? '' : this.program(this.#result);
  }

  connectedCallback(): void {
    if (!this.#controls) {
      const shadow = this.attachShadow({ mode: 'open' });
      adoptStyles(shadow);
      this.#controls = this.build();
      this.#root.append(
        h('div', { class: 'stack' }, ...this.#controls.map(({ node }) => node), this.#message),
      );
      this.#root.addEventListener('transitionend', () => this.#followTheme());
      shadow.append(this.#root);
      this.#adoptEarlyProperties();
    }
    this.#followTheme();
    this.update({});
  }

  attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
    this.#attempt(name, () => this.readAttribute(name, text));
    this.update({});
  }

  /** The parts of the figure, from the top. */
  protected abstract build(): Control[];
  protected abstract draw(lab: Lab): Result | Promise<Result>;
  protected abstract program(result: Result): string;

  /** Throws if settings that are each valid do not fit together. */
  protected check(_state: State): void {}

  /** Adds what a change implies, such as rewinding when the start is a different one. */
  protected amend(patch: Partial<State>): Partial<State> {
    return patch;
  }

  protected readAttribute(name: string, text: string | null): void {
    const initial = { [name]: this.#fields[name as keyof State].initial } as Partial<State>;
    this.update(text === null ? initial : parseSettings(this.#fields, { [name]: text }));
  }

  protected update(patch: Partial<State>): void {
    // The attributes in a tag arrive one by one, and must not undo each other.
    this.state = { ...this.state, ...(this.#controls ? this.amend(patch) : patch) };
    if (!this.#controls) return;
    this.#isStale = true;
    this.#drawing ??= this.#catchUp();
  }

  protected bind<Name extends keyof State>(name: Name): Binding<State[Name]> {
    return {
      get: () => this.state[name],
      set: (value) => {
        this.#problems.delete(name as string);
        this.update({ [name]: value } as unknown as Partial<State>);
      },
    };
  }

  /** Changes that arrive during a slow drawing merge into one more drawing. */
  async #catchUp(): Promise<void> {
    const loading = load();
    await Promise.allSettled([loading]);
    while (this.#isStale) {
      this.#isStale = false;
      this.#problems.delete('drawing');
      try {
        this.check(this.state);
        this.#syncControls();
        this.#result = await this.draw(await loading);
        if (!this.#isStale) this.#syncControls();
      } catch (error) {
        this.#result = undefined;
        // The package calls its table x, a name that the reader never sees.
        this.#problems.set('drawing', (error as Error).message.replace(/^x\b/, 'the data'));
      }
    }
    this.#drawing = undefined;
    this.#announce();
  }

  #announce(): void {
    const message = [...this.#problems.values()].map(sentence).join('\n');
    const isNewProblem = message !== '' && message !== this.#message.textContent;
    setText(this.#message, message);
    const emit = (type: string, detail: object): boolean =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    if (isNewProblem) emit('initlab-error', { message });
    emit('initlab-change', { settings: this.settings, result: this.#result });
  }

  #syncControls(): void {
    for (const control of this.#controls ?? []) control.sync();
  }

  #followTheme(): void {
    this.#root.classList.toggle('dark', paletteOf(this).dark);
  }

  /** A property set before the element was defined hides the class's own. */
  #adoptEarlyProperties(): void {
    for (const name of ['data', 'settings'].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      this.#attempt(name, () => Reflect.set(this, name, value));
    }
  }

  #attempt(source: string, action: () => void): void {
    this.#problems.delete(source);
    try {
      action();
    } catch (error) {
      this.#problems.set(source, (error as Error).message);
    }
  }
}
