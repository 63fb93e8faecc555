import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { paletteOf } from '../../plot/palette.js';
import type { Messages } from './messages.js';

/** The box around an element's content: in the page's theme, with the messages below. The host needs `ui/styles`. */
export class Shell implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #messages: Messages;
  #isDark = false;

  constructor(host: ReactiveElement, messages: Messages) {
    this.#host = host;
    this.#messages = messages;
    host.addController(this);
  }

  get isDark(): boolean {
    return this.#isDark;
  }

  hostConnected(): void {
    this.#followTheme();
  }

  /** While `isBusy`, screen readers hold their announcements. Panels that stay `isOutdated` fade. */
  render(content: unknown, isBusy = false, isOutdated = false): TemplateResult {
    // The styles give `color` a transition, so that a change of theme fires an event.
    return html`<div class="room"><div class="figure ${this.#isDark ? 'dark' : ''}" aria-busy=${isBusy ? 'true' : 'false'}
      @transitionend=${this.#followTheme}>
      <div class="stack ${isOutdated ? 'outdated' : ''}">${content}<p class="message" role="status">${this.#messages.text || nothing}</p></div>
    </div></div>`;
  }

  readonly #followTheme = (): void => {
    const isDark = paletteOf(this.#host).dark;
    if (isDark === this.#isDark) return;
    this.#isDark = isDark;
    this.#host.requestUpdate();
  };
}
