import { range } from 'd3-array';
import { clamp, middle, type Point, span } from '../../../plot/frame.js';

import { arrowOf, stepThrough } from '../../../ui/gestures.js';
import type { Scene } from '../scene.js';
import { closeLasso, selectIsland } from './actions.js';
import type { Viewport } from './viewport.js';

export const ZOOM_STEP = 1.6;
/** An arrow crosses the view in this many steps, and takes hold of a row within half of one. */
const STEPS_ACROSS = 44;

export function keyHelp({ controls }: Scene): string {
  const selecting = controls.includes('select')
    ? ' Enter selects the island; L starts and ends a lasso.'
    : '';
  return `Arrows move the probe; N and P go from row to row. + and − zoom, and 0 shows all.${selecting} Escape clears.`;
}

/** The keyboard's probe. */
export class Keys {
  readonly #viewport: Viewport;
  /** Where the arrows have led, which a row that they took hold of must not pull back. */
  #trail: { probe: Scene['reader']['kept']; place: Point } | undefined;

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
  }

  /** Says whether it used the key. */
  press(event: KeyboardEvent, scene: Scene): boolean {
    if (!scene.atlas || event.ctrlKey || event.metaKey || event.altKey) return false;
    const arrow = arrowOf(event);
    const key = event.key.toLowerCase();
    const { lasso } = scene.reader;
    const place = this.#placeIn(scene);
    if (arrow) this.#move(scene, place, arrow);
    else if (key === 'n' || key === 'p') this.#step(event, scene);
    else if (key === '+' || key === '=') this.#viewport.zoomBy(ZOOM_STEP, place);
    else if (key === '-' || key === '_') this.#viewport.zoomBy(1 / ZOOM_STEP, place);
    else if (key === '0') this.#viewport.goHome();
    else if (key === 'escape') return putAway(scene);
    else if (!scene.controls.includes('select') || !['l', 'enter', ' '].includes(key)) return false;
    else if (lasso?.length) closeLasso(scene, lasso);
    else if (lasso || key === 'l') scene.act({ lasso: [place] });
    else selectIsland(scene, scene.spot?.probe ?? { place });
    return true;
  }

  #placeIn({ reader, spot }: Scene): Point {
    if (this.#trail && this.#trail.probe === reader.kept && !reader.hover) return this.#trail.place;
    const { x, y } = this.#viewport.frame().extent;
    return spot?.place ?? [middle(x), middle(y)];
  }

  #move({ act, probeAt, reader: { lasso } }: Scene, from: Point, arrow: Point): void {
    const { reach } = this.#viewport;
    const { x, y } = this.#viewport.frame().extent;
    const step = Math.min(span(x), span(y)) / STEPS_ACROSS;
    const along = (axis: number): number => clamp(from[axis] + step * arrow[axis], [-reach, reach]);
    const place: Point = [along(0), along(1)];
    this.#trail = { place, probe: lasso ? { place } : probeAt(place, step / 2) };

    act({ kept: this.#trail.probe, hover: undefined, lasso: lasso?.length ? [...lasso, place] : lasso });
  }

  /** Goes through the rows that are lit, or else all those on show. */
  #step(event: KeyboardEvent, { atlas, isShown, isLit, spot, act }: Scene): void {
    const rows = range(atlas?.table.count ?? 0).filter((row) => isShown(row) && (!isLit || isLit[row]));
    const next = stepThrough(event, rows.indexOf(spot?.at?.row ?? -1), rows.length);
    if (next !== undefined) act({ kept: { row: rows[next] }, hover: undefined });
  }
}

/** The lasso first, and then the rest. With nothing to put away, Escape is left to the page. */
function putAway({ reader: { lasso, kept, selection, query }, act }: Scene): boolean {
  act(lasso ? { lasso: undefined } : { kept: undefined, selection: [], query: '' });
  return Boolean(lasso || kept || query) || selection.length > 0;
}
