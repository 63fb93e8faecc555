import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { button } from '../../ui/controls.js';
import type { Store } from './store.js';

/** Undo and Redo, as buttons and as keys. It also ends each step, at the reader's next press of anything. */
export class UndoControls<Values> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #store: Store<Values>;

  constructor(host: ReactiveElement, store: Store<Values>) {
    this.#host = host;
    this.#store = store;
    host.addController(this);
  }

  hostConnected(): void {
    const root = this.#host.renderRoot;
    for (const type of ['pointerdown', 'click', 'change']) {
      root.addEventListener(type, this.#endStep, { capture: true });
    }
    root.addEventListener('keydown', this.#press as EventListener, { capture: true });
  }

  render(): TemplateResult {
    const { past, future } = this.#store.state.history;
    return html`<div class="row">
      ${button('Undo', () => this.#store.dispatch({ type: 'undo' }), { disabled: past.length === 0 })}
      ${button('Redo', () => this.#store.dispatch({ type: 'redo' }), { disabled: future.length === 0 })}
    </div>`;
  }

  readonly #endStep = (): void => this.#store.dispatch({ type: 'end-step' });

  readonly #press = (event: KeyboardEvent): void => {
    // A number box has an undo of its own, and all that is typed in it is one step.
    if ((event.target as HTMLInputElement).type === 'number') return;
    if (!event.repeat) this.#endStep();
    const shortcut = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if (shortcut !== 'z' && shortcut !== 'y') return;
    event.preventDefault();
    this.#store.dispatch({ type: shortcut === 'y' || event.shiftKey ? 'redo' : 'undo' });
  };
}
