// The legend as data, so that the page and a saved picture show the same one.

import type { Column } from 'initlab';
import type { Palette } from '../../../plot/palette.js';
import { type ClassEntry, GREY } from '../colour/colouring.js';
import type { NumberScale } from '../colour/number-scale.js';
import { backgroundShades, rowShades } from '../colour/shades.js';
import type { Scene } from '../state/scene.js';
import { roundedCellText } from '../table/text.js';
import { roughText } from '../words.js';

export interface Ramp {
  shades: string[];
  /** The labels of the start, the middle and the end. */
  labels: string[];
}

export interface LegendSection {
  title: string;
  entries: ClassEntry[];
  ramp?: Ramp;
}

function rampLabels({ stops, isClipped }: NumberScale, column: Column | undefined): string[] {
  const [low, middle, high] = stops.map((stop) => (column ? roundedCellText(column, stop) : roughText(stop)));
  return [isClipped[0] ? `≤ ${low}` : low, middle, isClipped[1] ? `≥ ${high}` : high];
}

export function rowLegend({ colouring }: Scene, palette: Palette): LegendSection | undefined {
  if (!colouring) return undefined;
  const title = colouring.column.name;
  if (colouring.kind === 'classes') return { title, entries: colouring.entries };
  const { scale, gapCount } = colouring;
  const entries = gapCount > 0 ? [{ colour: GREY, name: 'No value', count: gapCount }] : [];
  return {
    title,
    entries,
    ramp: { shades: rowShades(palette), labels: rampLabels(scale, colouring.column) },
  };
}

/** Gives none where the background speaks for itself, or where the rows' legend serves for it too. */
export function backgroundLegend(
  { background, colouring }: Scene,
  palette: Palette,
): LegendSection | undefined {
  switch (background?.layer) {
    case 'classes': {
      if (background.colouring === colouring) return undefined;
      const { column, entries } = background.colouring;
      return { title: `Background: ${column.name}`, entries };
    }
    case 'landscape':
    case 'stretching': {
      const { layer, column, scale } = background;
      const ramp = { shades: backgroundShades(palette, layer), labels: rampLabels(scale, column) };
      return { title: `Background: ${column?.name ?? 'stretching (1 is the median)'}`, entries: [], ramp };
    }
    default:
      return undefined;
  }
}
