import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { Size } from '../../../plot/axes.js';
import { clamp, Frame, type Point, type Range } from '../../../plot/frame.js';
import type { Zoom } from '../../../plot/layers.js';
import { sizeOf } from '../../../ui/canvas.js';
import { USUAL_RADIUS } from '../model/plane.js';

/** A view in terms that outlast a change of the canvas's size. The centre is a share of the map's radius. */
interface View {
  scale: number;
  centreX: number;
  centreY: number;
}

const WHOLE_MAP: View = { scale: 1, centreX: 0, centreY: 0 };
const GREATEST_SCALE = 256;
/** A button or a key zooms by this factor. */
export const ZOOM_STEP = 1.6;
/** A press that moves fewer pixels than this is a click, not a pan. */
const CLICK_DISTANCE = 4;
/** A place that is brought into view ends up this many pixels inside the edge. */
const REVEAL_MARGIN = 8;
// A wheel's steps are in doublings of the scale.
const WHEEL_STEP_PER_PIXEL = 0.02;
const WHEEL_STEP_PER_LINE = 0.4;
const LARGEST_WHEEL_STEP = 0.5;

/** Scrolling past must never move the map: a wheel needs Ctrl, as a trackpad's pinch sends, and a touch two fingers. */
function movesTheMap(event: WheelEvent | MouseEvent | TouchEvent, isLassoOn: boolean): boolean {
  if (event.type === 'wheel') return event.ctrlKey || event.metaKey;
  if ('touches' in event) return event.touches.length > 1;
  return event.type === 'mousedown' && event.button === 0 && !event.shiftKey && !isLassoOn;
}

/** d3 makes Ctrl ten times as fast, which suits a pinch's small steps but not a wheel's notches. */
function wheelStep({ deltaY, deltaMode }: WheelEvent): number {
  const perUnit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? WHEEL_STEP_PER_PIXEL : WHEEL_STEP_PER_LINE;
  return clamp(-deltaY * perUnit, [-LARGEST_WHEEL_STEP, LARGEST_WHEEL_STEP]);
}

/** Which part of the map is on show. */
export class Viewport {
  /** Half the side of the whole map. */
  radius = USUAL_RADIUS;
  #view = WHOLE_MAP;
  readonly #canvas: HTMLCanvasElement;
  readonly #behaviour = zoom<HTMLCanvasElement, unknown>();

  constructor(canvas: HTMLCanvasElement, isLassoOn: () => boolean, onChange: () => void) {
    this.#canvas = canvas;
    this.#behaviour
      .scaleExtent([1, GREATEST_SCALE])
      .clickDistance(CLICK_DISTANCE)
      .touchable(true)
      .filter((event) => movesTheMap(event, isLassoOn()))
      .wheelDelta(wheelStep)
      .constrain((transform) => this.#transformFor(this.#viewFor(transform)))
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        this.#view = this.#viewFor(transform);
        onChange();
      });
    select(canvas).call(this.#behaviour);
    new ResizeObserver(() => {
      if (canvas.clientWidth > 0) this.#show(this.#view);
    }).observe(canvas);
  }

  /** This is 1 for the whole map. */
  get scale(): number {
    return this.#view.scale;
  }

  get zoom(): Zoom {
    return this.#transformFor(this.#view);
  }

  frame({ width, height }: Size = sizeOf(this.#canvas)): Frame {
    const { scale, centreX, centreY } = this.#view;
    const around = (centre: number): Range => [
      this.radius * (centre - 1 / scale),
      this.radius * (centre + 1 / scale),
    ];
    return new Frame({ left: 0, top: 0, width, height }, { x: around(centreX), y: around(centreY) }, true);
  }

  /** The place `about`, or else the centre, stays where it is. */
  zoomBy(factor: number, about?: Point): void {
    const pixel = about && (this.frame().toPixel(about) as [number, number]);
    this.#behaviour.scaleBy(select(this.#canvas), factor, pixel);
  }

  showAll(): void {
    this.#show(WHOLE_MAP);
  }

  /** Pans as little as brings a place into view. */
  reveal([x, y]: Point): void {
    const frame = this.frame();
    const margin = REVEAL_MARGIN / frame.scale[0];
    // A map that is not laid out has no view to move.
    if (!Number.isFinite(margin)) return;
    const overshoot = (coordinate: number, [low, high]: Range): number =>
      (coordinate - clamp(coordinate, [low + margin, high - margin])) / this.radius;
    const right = overshoot(x, frame.extent.x);
    const up = overshoot(y, frame.extent.y);
    if (right === 0 && up === 0) return;
    const { scale, centreX, centreY } = this.#view;
    this.#show({ scale, centreX: centreX + right, centreY: centreY + up });
  }

  #show(view: View): void {
    this.#behaviour.transform(select(this.#canvas), this.#transformFor(view));
  }

  #transformFor({ scale, centreX, centreY }: View): ZoomTransform {
    const { width, height } = sizeOf(this.#canvas);
    const radiusInPixels = Math.min(width, height) / 2;
    const unzoomedX = width / 2 + centreX * radiusInPixels;
    const unzoomedY = height / 2 - centreY * radiusInPixels;
    return zoomIdentity.translate(width / 2 - scale * unzoomedX, height / 2 - scale * unzoomedY).scale(scale);
  }

  /** The centre of the view stays on the map, so that the map cannot be lost. */
  #viewFor(transform: ZoomTransform): View {
    const { width, height } = sizeOf(this.#canvas);
    const radiusInPixels = Math.min(width, height) / 2 || 1;
    const [unzoomedX, unzoomedY] = transform.invert([width / 2, height / 2]);
    return {
      scale: transform.k,
      centreX: clamp((unzoomedX - width / 2) / radiusInPixels, [-1, 1]),
      centreY: clamp((height / 2 - unzoomedY) / radiusInPixels, [-1, 1]),
    };
  }
}
