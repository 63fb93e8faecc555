import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { Layers } from '../../../plot/layers.js';
import { toViewport } from '../../../ui/canvas.js';
import { FIRST_REACH, reachOf } from '../atlas/atlas.js';
import type { Scene } from '../scene.js';
import { Keys, keyHelp, ZOOM_STEP } from './keys.js';
import { BASE_PARTS, paintBase } from './paint-base.js';
import { paintOverlay } from './paint-overlay.js';
import { toPng } from './png.js';
import { followPointer } from './pointer.js';
import { Viewport } from './viewport.js';

const ICONS = {
  'Zoom in': 'M4 10h12M10 4v12',
  'Zoom out': 'M4 10h12',
  'Show all': 'M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4',
  Lasso:
    'M6 12.6C4 11.7 2.8 10.2 2.8 8.5 2.8 5.7 6 3.5 10 3.5s7.2 2.2 7.2 5-3.2 5-7.2 5H8.5m-2.5-.9c-.8 1.4.3 2 1.3 1.8S8.5 12.5 7 12.2m.3 2.2c.4 1.2-.1 2.3-1.3 2.8',
};

/** The card stays on the left until the probe comes this near to it, in pixels. */
const CARD_CLEARANCE = 330;

function iconButton(name: keyof typeof ICONS, press: () => void, isOn?: boolean): TemplateResult {
  return html`<button type="button" aria-label=${name} title=${name} aria-pressed=${isOn ?? nothing} @click=${press}
    ><svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]}></path></svg></button>`;
}

/** The map's two canvases, and all that the reader does on them. */
export class Stage {
  readonly viewport: Viewport;
  readonly #base = document.createElement('canvas');
  readonly #overlay = document.createElement('canvas');
  readonly #layers: Layers;
  readonly #current: () => Scene;
  #painted: Scene | undefined;

  constructor(host: ReactiveControllerHost, current: () => Scene) {
    const overlay = this.#overlay;
    this.#current = current;
    this.viewport = new Viewport(
      overlay,
      () => current().reader.lasso !== undefined,
      () => host.requestUpdate(),
    );
    this.#layers = new Layers(this.#base, overlay, () => this.viewport.zoom);
    this.#base.ariaHidden = 'true';
    Object.assign(overlay, { role: 'application', ariaLabel: 'Map', tabIndex: 0 });
    overlay.setAttribute('aria-describedby', 'description keys');
    const keys = new Keys(this.viewport);
    overlay.addEventListener('keydown', (event) => keys.press(event, current()) && event.preventDefault());
    followPointer(overlay, this.viewport, current);
  }

  /** Whether the card would cover the probe on its usual side. */
  isProbeOnLeft({ spot }: Scene): boolean {
    if (!spot) return false;
    const frame = this.viewport.frame();
    return frame.toPixel(spot.place)[0] < Math.min(CARD_CLEARANCE, frame.box.width / 2);
  }

  render(scene: Scene, notice: unknown): TemplateResult {
    const { viewport } = this;
    const { atlas, reader, controls, act } = scene;
    const toggleLasso = (): void => {
      act({ lasso: reader.lasso ? undefined : [] });
      this.focus();
    };
    return html`<div class="stage ${reader.lasso ? 'lassoing' : ''}">
      ${this.#base}${this.#overlay}
      <p class="keys" id="keys">${keyHelp(scene)}</p>
      <div class="stage-buttons" ?hidden=${!atlas}>
        ${controls.includes('select') ? iconButton('Lasso', toggleLasso, reader.lasso !== undefined) : nothing}
        ${iconButton('Show all', () => viewport.goHome())}
        ${iconButton('Zoom out', () => viewport.zoomBy(1 / ZOOM_STEP))}
        ${iconButton('Zoom in', () => viewport.zoomBy(ZOOM_STEP))}
      </div>
      ${notice}
    </div>`;
  }

  paint(scene: Scene): void {
    const { viewport } = this;
    const before = this.#painted;
    this.#painted = scene;
    viewport.reach = scene.atlas ? reachOf(scene.atlas.model) : FIRST_REACH;
    const { kept, hover } = scene.reader;
    if (scene.spot && kept !== before?.reader.kept && (!hover || hover === kept))
      viewport.reveal(scene.spot.place);
    if (BASE_PARTS.every((part) => scene[part] === before?.[part])) this.#layers.followZoom();
    else this.#layers.showBase((pen) => paintBase(pen, viewport.frame(pen), scene));
    this.#layers.showOverlay((pen) => paintOverlay(pen, viewport.frame(pen), scene));
  }

  focus(): void {
    this.#overlay.focus({ preventScroll: true });
  }

  scrollIntoView(): void {
    this.#overlay.scrollIntoView({ block: 'nearest' });
  }

  locate(place: ArrayLike<number>): { x: number; y: number } {
    return toViewport(this.#overlay, this.viewport.frame().toPixel(place));
  }

  picture(): Promise<Blob> {
    return toPng(this.#current(), this.viewport.frame(), this.#overlay);
  }
}
