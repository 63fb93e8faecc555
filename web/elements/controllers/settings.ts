import type { ReactiveController, ReactiveElement } from 'lit';
import type { Binding } from '../../ui/controls.js';
import { type Fields, formatSettings, parseProperty, parseSettings, type Settings } from '../fields.js';
import type { Action } from '../state/reducer.js';
import { adoptEarlyProperties } from './early-properties.js';
import type { Messages } from './messages.js';
import type { Store } from './store.js';

/** The ways into a figure's store: its attributes, its `settings` as text, and its controls. */
export class SettingsController<Values> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #fields: Fields<Values>;
  readonly #store: Store<Values>;
  readonly #messages: Messages;
  /** A framework sets properties in any order, so settings that come before the host is on a page wait for the rest. */
  #waiting: Partial<Values> = {};

  constructor(host: ReactiveElement, fields: Fields<Values>, store: Store<Values>, messages: Messages) {
    this.#host = host;
    this.#fields = fields;
    this.#store = store;
    this.#messages = messages;
    host.addController(this);
  }

  hostConnected(): void {
    adoptEarlyProperties(this.#host, ['settings'], this.#messages);
    const patch = this.#waiting;
    if (Object.keys(patch).length === 0) return;
    this.#waiting = {};
    this.#messages.attempt('settings', () => this.#override({ type: 'assign', patch }));
  }

  /** Takes in the attribute or property that the page has just set. A bad one is reported, and changes nothing. */
  readProperty(name: string, previous: unknown): void {
    const given = Reflect.get(this.#host, name);
    // A framework makes a list afresh at each render.
    if (Array.isArray(previous) && String(previous) === String(given)) return;
    const patch = this.#messages.attempt(name, () => parseProperty(this.#fields, name, given)) ?? {};
    this.#store.dispatch({ type: 'page', patch });
  }

  format(): Settings {
    return formatSettings(this.#fields, { ...this.#store.current, ...this.#waiting });
  }

  /** Throws, and changes nothing, if any setting is bad. So does `reset`. */
  assign(settings: object): void {
    const patch = parseSettings(this.#fields, settings);
    if (this.#host.isConnected || this.#host.hasUpdated) this.#override({ type: 'assign', patch });
    else this.#waiting = { ...this.#waiting, ...patch };
  }

  reset(settings: object): void {
    this.#override({ type: 'reset', patch: parseSettings(this.#fields, settings) }, this.#fields);
  }

  choose(patch: Partial<Values>): void {
    this.#override({ type: 'choose', patch });
  }

  bind<Name extends keyof Values>(name: Name): Binding<Values[Name]> {
    return {
      value: this.#store.current[name],
      set: (value) => this.choose({ [name]: value } as unknown as Partial<Values>),
    };
  }

  /** The message about a bad attribute goes once something else has given its setting a value. */
  #override(action: Action<Values> & { patch: object }, overridden: object = action.patch): void {
    this.#store.dispatch(action);
    for (const name of Object.keys(overridden)) this.#messages.report(name, undefined);
  }
}
