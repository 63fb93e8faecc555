// The saved picture. Sizes are in CSS pixels.

import type { Frame } from '../../../plot/frame.js';
import { drawMark, drawRing } from '../../../plot/marks.js';
import { type Palette, paletteOf } from '../../../plot/palette.js';
import { clipped, drawText, fill, rectangle } from '../../../plot/strokes.js';
import type { Pen } from '../../../plot/surface.js';
import { counted } from '../../../ui/format.js';
import type { ClassEntry } from '../colour/colouring.js';
import type { Scene } from '../state/scene.js';
import { backgroundLegend, type LegendSection, type Ramp, rowLegend } from './legend-sections.js';
import { paintBase } from './paint-base.js';
import { paintOverlay } from './paint-overlay.js';

const PIXEL_RATIO = 2;
const MARGIN = 14;
const LINE_HEIGHT = 22;
const SECTION_SPACING = 4;
const TEXT_STYLE = { size: 13, align: 'left' } as const;
/** The offsets are down from the middle of the ramp's line. */
const RAMP = { width: 240, height: 10, barOffset: -8, labelOffset: 13 };
/** The offsets are from the entry's left edge, and the padding is its width beyond that of its name. */
const ENTRY = { markRadius: 4.6, markOffset: 6, nameOffset: 17, padding: 32 };

/** Returns the height of the labels' line. */
function paintRamp(pen: Pen, { shades, labels }: Ramp, y: number): number {
  const shadeWidth = RAMP.width / shades.length;
  shades.forEach((shade, index) => {
    const left = MARGIN + index * shadeWidth;
    // Each shade overlaps the next, so that no seam shows.
    fill(
      pen,
      rectangle({ left, top: y + RAMP.barOffset, width: shadeWidth + 0.5, height: RAMP.height }),
      shade,
    );
  });
  const labelY = y + RAMP.labelOffset;
  const [low, middle, high] = labels;
  drawText(pen, low, [MARGIN, labelY], TEXT_STYLE);
  drawText(pen, middle, [MARGIN + RAMP.width / 2, labelY], { ...TEXT_STYLE, align: 'center' });
  drawText(pen, high, [MARGIN + RAMP.width, labelY], { ...TEXT_STYLE, align: 'right' });
  return labelY;
}

/** Wraps the entries into lines, and returns the height of the last. */
function paintEntries(pen: Pen, entries: ClassEntry[], firstY: number): number {
  let x = MARGIN;
  let y = firstY;
  for (const { colour, name } of entries) {
    const width = ENTRY.padding + pen.context.measureText(name).width;
    if (x > MARGIN && x + width > pen.width) {
      x = MARGIN;
      y += LINE_HEIGHT;
    }
    drawMark(pen, colour, [x + ENTRY.markOffset, y], ENTRY.markRadius);
    drawText(pen, name, [x + ENTRY.nameOffset, y], TEXT_STYLE);
    x += width;
  }
  return y;
}

/** Paints the sections under the map, and returns where the picture ends. */
function paintLegend(pen: Pen, sections: LegendSection[], addedCount: number): number {
  let y = pen.height + MARGIN;
  if (addedCount > 0) {
    drawRing(pen, [MARGIN + ENTRY.markOffset, y], ENTRY.markOffset);
    drawText(pen, counted(addedCount, 'new row'), [MARGIN + ENTRY.nameOffset, y], TEXT_STYLE);
    y += LINE_HEIGHT + SECTION_SPACING;
  }
  for (const { title, ramp, entries } of sections) {
    drawText(pen, title, [MARGIN, y], { ...TEXT_STYLE, colour: pen.palette.ink, weight: 600 });
    if (ramp) y = paintRamp(pen, ramp, y + LINE_HEIGHT);
    if (entries.length > 0) y = paintEntries(pen, entries, y + LINE_HEIGHT);
    y += LINE_HEIGHT + SECTION_SPACING;
  }
  return y - MARGIN + SECTION_SPACING * sections.length;
}

/** Hidden classes are left out. */
function legendSections(scene: Scene, palette: Palette): LegendSection[] {
  const rows = rowLegend(scene, palette);
  const isShown = ({ colour }: ClassEntry): boolean => !scene.hiddenColours.includes(colour);
  const shownRows = rows && { ...rows, entries: rows.entries.filter(isShown) };
  return [shownRows, backgroundLegend(scene, palette)].filter((section) => section !== undefined);
}

/** Gives the map as it is on screen, in the theme and the font of `shownIn`, with its legend under it. */
export function toPng(scene: Scene, frame: Frame, shownIn: Element): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { width, height } = frame.box;
  const palette = paletteOf(shownIn);
  const pen: Pen = { context, width, height, palette, fontFamily: getComputedStyle(shownIn).fontFamily };
  const sections = legendSections(scene, palette);
  const addedCount = scene.mappedAdded?.table.rows ?? 0;

  // A first pass measures the legend; sizing the canvas then wipes it.
  const fullHeight = paintLegend(pen, sections, addedCount);
  canvas.width = PIXEL_RATIO * width;
  canvas.height = PIXEL_RATIO * fullHeight;
  context.scale(PIXEL_RATIO, PIXEL_RATIO);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  fill(pen, rectangle({ ...frame.box, height: fullHeight }), palette.paper);
  clipped(pen, frame.box, () => {
    paintBase(pen, frame, scene);
    paintOverlay(pen, frame, scene);
  });
  paintLegend(pen, sections, addedCount);

  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => {
      if (png) resolve(png);
      else reject(new Error('The browser could not draw the picture.'));
    });
  });
}
