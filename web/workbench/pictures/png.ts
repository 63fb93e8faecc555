import { drawMark, drawRing } from '../../plot/marks.js';
import { paletteOf } from '../../plot/palette.js';
import { drawText } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import type { PanelContent } from '../../ui/panel.js';
import type { Picture } from './picture.js';

const PIXEL_RATIO = 2;

// These lengths are in CSS pixels. Text is placed by the middle of its line.
const PANEL_SIDE = 560;
const MARGIN = 24;
const PADDING = 4;
const LINE_HEIGHT = 22;
const TEXT_SIZE = 14;
const TITLE_SIZE = 16;
const MARK_RADIUS = 4.6;
const RING_RADIUS = 6;
const MARK_WIDTH = 14;
const PANEL_TOP = MARGIN + LINE_HEIGHT + PADDING;
const LEGEND_TOP = PANEL_TOP + PANEL_SIDE + 2 * LINE_HEIGHT;

/** A word, or a legend's entry, which is never broken across lines. */
interface Phrase {
  text: string;
  /** Draws the mark that stands before a legend's entry. */
  mark?(x: number, y: number): void;
}

/** Sets phrases in lines, from `top` down, and returns where the next line would be. */
function drawWrapped(pen: Pen, phrases: readonly Phrase[], top: number): number {
  let x = MARGIN;
  let y = top;
  pen.context.font = `${TEXT_SIZE}px ${pen.fontFamily}`;
  for (const { text, mark } of phrases) {
    const indent = mark ? MARK_WIDTH + PADDING : 0;
    const width = indent + pen.context.measureText(`${text} `).width;
    if (x > MARGIN && x + width > pen.width - MARGIN) {
      x = MARGIN;
      y += LINE_HEIGHT;
    }
    mark?.(x + MARK_WIDTH / 2, y);
    drawText(pen, text, [x + indent, y], { align: 'left', size: TEXT_SIZE });
    x += width + indent;
  }
  return phrases.length > 0 ? y + LINE_HEIGHT : top;
}

/** Returns the height of the whole picture. */
function drawLegendAndCaption(pen: Pen, { classes, ringMeaning, caption }: Picture): number {
  const legend: Phrase[] = classes.map((label, classIndex) => ({
    text: `${label}`,
    mark: (x, y) => drawMark(pen, classIndex, [x, y], MARK_RADIUS),
  }));
  if (ringMeaning) legend.push({ text: ringMeaning, mark: (x, y) => drawRing(pen, [x, y], RING_RADIUS) });
  const captionTop = drawWrapped(pen, legend, LEGEND_TOP) + PADDING;
  const words = caption.split(' ').map((text) => ({ text }));
  return drawWrapped(pen, words, captionTop) + MARGIN / 2;
}

function drawPanel(
  pen: Pen,
  { title, headline = '', readout = '', paint }: PanelContent,
  left: number,
): void {
  const titleY = -TITLE_SIZE;
  const readoutY = PANEL_SIDE + LINE_HEIGHT / 2 + PADDING;
  pen.context.save();
  pen.context.translate(left, PANEL_TOP);
  drawText(pen, title, [0, titleY], {
    align: 'left',
    size: TITLE_SIZE,
    weight: 600,
    colour: pen.palette.ink,
  });
  drawText(pen, headline, [PANEL_SIDE, titleY], { align: 'right', size: TEXT_SIZE });
  drawText(pen, `${readout}`, [0, readoutY], { align: 'left', size: TEXT_SIZE });
  paint({ ...pen, width: PANEL_SIDE });
  pen.context.restore();
}

/** The picture has the same size on every screen, and takes the theme and the font of `shownIn`. */
export async function toPng(picture: Picture, shownIn: Element): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const leftOf = (panel: number): number => MARGIN + panel * (PANEL_SIDE + MARGIN);
  const width = leftOf(picture.panels.length);
  const { fontFamily } = getComputedStyle(shownIn);
  const pen: Pen = { context, width, height: PANEL_SIDE, palette: paletteOf(shownIn), fontFamily };

  // A first pass measures the text, and sizing the canvas then wipes it.
  const height = drawLegendAndCaption(pen, picture);
  canvas.width = PIXEL_RATIO * width;
  canvas.height = PIXEL_RATIO * height;
  context.scale(PIXEL_RATIO, PIXEL_RATIO);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.fillStyle = pen.palette.paper;
  context.fillRect(0, 0, width, height);
  drawLegendAndCaption(pen, picture);
  for (const [index, panel] of picture.panels.entries()) drawPanel(pen, panel, leftOf(index));

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser could not draw the picture.');
  return png;
}
