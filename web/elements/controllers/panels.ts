import type { ReactiveElement, TemplateResult } from 'lit';
import { prefersReducedMotion } from '../../ui/motion.js';
import { abandoned, type PanelContent } from '../../ui/panel.js';
import { panelGroup } from '../../ui/panel-group.js';

/** A figure under this share of the screen's height is scrolled into view whole, with its controls. */
const SHORT_FIGURE = 0.9;

/** A figure's panels, and which of them the reader wants large on a narrow screen. */
export class Panels {
  /** The host shows new contents at its next render, which follows every drawing. */
  contents: PanelContent[] = [];
  readonly #host: ReactiveElement;
  #enlarged: number | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  render(): TemplateResult {
    return panelGroup(this.contents, { value: this.#enlarged, set: (index) => this.enlarge(index) });
  }

  /** With no index, the contents decide which panel is large. */
  enlarge(index: number | undefined): void {
    this.#enlarged = index;
    this.#host.requestUpdate();
  }

  /** Marks the panels that still wait for a drawing, which has failed. */
  abandon(): void {
    this.contents = this.contents.map(abandoned);
  }

  async reveal(index?: number): Promise<void> {
    const host = this.#host;
    if (index !== undefined) this.enlarge(index);
    await host.updateComplete;
    const behavior = prefersReducedMotion() ? 'instant' : 'smooth';
    if (host.offsetHeight < SHORT_FIGURE * innerHeight) {
      host.scrollIntoView({ block: 'nearest', behavior });
      return;
    }
    const target = host.renderRoot.querySelector<HTMLElement>('.panels') ?? host;
    // Sticky panels may be lying over the controls. The scroll must go to where they belong.
    const { position } = target.style;
    target.style.position = 'static';
    target.scrollIntoView({ block: 'start', behavior });
    target.style.position = position;
  }
}
