import type { ReactiveController, ReactiveControllerHost } from 'lit';
import {
  type Action,
  currentValues,
  fits,
  initialState,
  type Rules,
  reduce,
  type State,
} from '../state/reducer.js';

type Listener<Values> = (current: Values, before: Values) => void;

/** Holds an element's state, runs the reducer on it, and renders the host when its values change. */
export class Store<Values> implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #rules: Rules<Values>;
  readonly #listeners: Listener<Values>[] = [];
  #state: State<Values>;
  #current: Values;
  #fits: boolean;

  constructor(host: ReactiveControllerHost, defaults: Values, rules: Rules<Values> = {}) {
    this.#host = host;
    this.#rules = rules;
    this.#state = initialState(defaults);
    this.#current = defaults;
    this.#fits = fits(rules, defaults);
    host.addController(this);
  }

  get state(): State<Values> {
    return this.#state;
  }

  /** The values on show. This is the same object until they change, so it can be the key of a cache. */
  get current(): Values {
    return this.#current;
  }

  /** Attributes cannot be refused as `assign` can, so the values on show may not fit together. */
  get fits(): boolean {
    return this.#fits;
  }

  /** Throws, and changes nothing, if the reducer refuses the action. */
  dispatch(action: Action<Values>): void {
    const { page, chosen } = this.#state;
    this.#state = reduce(this.#rules, this.#state, action);
    if (this.#state.page === page && this.#state.chosen === chosen) return;
    const before = this.#current;
    this.#current = currentValues(this.#state);
    this.#fits = fits(this.#rules, this.#current);
    this.#host.requestUpdate();
    for (const listener of this.#listeners) listener(this.#current, before);
  }

  /** Calls the listener at once after each change of the values. */
  subscribe(listener: Listener<Values>): void {
    this.#listeners.push(listener);
  }

  hostUpdated(): void {
    this.dispatch({ type: 'rendered' });
  }
}
