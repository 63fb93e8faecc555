import type { Frame } from '../../../plot/frame.js';
import { drawMark } from '../../../plot/marks.js';
import { paletteOf } from '../../../plot/palette.js';
import { clipped, drawText, fill, rectangle } from '../../../plot/strokes.js';
import type { Pen } from '../../../plot/surface.js';
import { backdropLegend, type LegendPart, rowLegend } from '../legend-parts.js';
import type { Scene } from '../scene.js';
import { paintBase } from './paint-base.js';
import { paintOverlay } from './paint-overlay.js';

const MARGIN = 14;
const LINE = 22;
const TEXT_SIZE = 13;
const RAMP_WIDTH = 240;
const DENSITY = 2;

/** Returns where the part ends. */
function paintPart(pen: Pen, { title, entries, ramp }: LegendPart, top: number): number {
  const style = { size: TEXT_SIZE, align: 'left' } as const;
  let x = MARGIN;
  let y = top + LINE;
  drawText(pen, title, [x, top], { ...style, colour: pen.palette.ink, weight: 600 });
  if (ramp) {
    const width = RAMP_WIDTH / ramp.shades.length;
    ramp.shades.forEach((shade, index) => {
      fill(pen, rectangle({ left: x + index * width, top: y - 8, width: width + 0.5, height: 10 }), shade);
    });
    (['left', 'center', 'right'] as const).forEach((align, index) => {
      drawText(pen, ramp.texts[index], [x + (index * RAMP_WIDTH) / 2, y + 13], { ...style, align });
    });
    y += entries.length > 0 ? 1.6 * LINE : 0.6 * LINE;
  }
  for (const { index, name } of entries) {
    const width = 32 + pen.context.measureText(name).width;
    if (x > MARGIN && x + width > pen.width) [x, y] = [MARGIN, y + LINE];
    drawMark(pen, index, [x + 6, y], 4.6);
    drawText(pen, name, [x + 17, y], style);
    x += width;
  }
  return y + LINE + 4;
}

/** The map as it is on screen, in the theme and the type of `shownIn`, with its legend under it. */
export function toPng(scene: Scene, frame: Frame, shownIn: Element): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { width, height } = frame.box;
  const palette = paletteOf(shownIn);
  const pen: Pen = { context, width, height, palette, fontFamily: getComputedStyle(shownIn).fontFamily };
  const rows = rowLegend(scene, palette);
  const shown = rows && {
    ...rows,
    entries: rows.entries.filter(({ index }) => !scene.reader.hidden.includes(index)),
  };
  const parts = [shown, backdropLegend(scene, palette)].filter((part) => part !== undefined);
  const paintLegend = (): number => parts.reduce((top, part) => paintPart(pen, part, top), height + MARGIN);
  // A first pass measures the legend; sizing the canvas then wipes it.
  const bottom = paintLegend() - MARGIN + 4 * parts.length;
  [canvas.width, canvas.height] = [DENSITY * width, DENSITY * bottom];
  context.scale(DENSITY, DENSITY);
  context.lineJoin = context.lineCap = 'round';
  fill(pen, rectangle({ ...frame.box, height: bottom }), palette.paper);
  clipped(pen, frame.box, () => {
    paintBase(pen, frame, scene);
    paintOverlay(pen, frame, scene);
  });
  paintLegend();
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error('The browser could not draw the picture.')),
    );
  });
}
