import { drawMark, drawRing } from '../../plot/marks.js';
import { paletteOf } from '../../plot/palette.js';
import { drawText } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import type { Plate } from './plate.js';

const SIDE = 560;
const MARGIN = 24;
const LINE = 22;
const TEXT_SIZE = 14;
const DENSITY = 2;
const PANEL_TOP = MARGIN + LINE + 4;

interface Piece {
  text: string;
  /** Draws the mark that stands before a legend's entry. */
  mark?(x: number, y: number): void;
}

/** Sets pieces of text in lines, from `top` down, and returns where they end. */
function flow(pen: Pen, pieces: readonly Piece[], top: number): number {
  let x = MARGIN;
  let y = top;
  pen.context.font = `${TEXT_SIZE}px ${pen.fontFamily}`;
  for (const { text, mark } of pieces) {
    const indent = mark ? 18 : 0;
    const width = indent + pen.context.measureText(`${text} `).width;
    if (x > MARGIN && x + width > pen.width - MARGIN) [x, y] = [MARGIN, y + LINE];
    mark?.(x + 7, y);
    drawText(pen, text, [x + indent, y], { align: 'left', size: TEXT_SIZE });
    x += width + indent;
  }
  return pieces.length > 0 ? y + LINE : top;
}

/** The legend and the caption. Returns the picture's height. */
function drawFoot(pen: Pen, { classes, ringKey, caption }: Plate): number {
  const legend: Piece[] = classes.map((label, classIndex) => ({
    text: `${label}`,
    mark: (x, y) => drawMark(pen, classIndex, [x, y], 4.6),
  }));
  if (ringKey) legend.push({ text: ringKey, mark: (x, y) => drawRing(pen, [x, y], 6) });
  const words = caption.split(' ').map((text) => ({ text }));
  return flow(pen, words, flow(pen, legend, PANEL_TOP + SIDE + 2 * LINE) + 4) + MARGIN / 2;
}

/** The same size on every screen, in the theme and the type of `shownIn`. */
export function toPng(plate: Plate, shownIn: Element): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const width = MARGIN + plate.panels.length * (SIDE + MARGIN);
  const { fontFamily } = getComputedStyle(shownIn);
  const pen: Pen = { context, width, height: SIDE, palette: paletteOf(shownIn), fontFamily };
  // A first pass measures the text; sizing the canvas then wipes it.
  const height = drawFoot(pen, plate);
  [canvas.width, canvas.height] = [DENSITY * width, DENSITY * height];
  context.scale(DENSITY, DENSITY);
  context.lineJoin = context.lineCap = 'round';
  context.fillStyle = pen.palette.paper;
  context.fillRect(0, 0, width, height);
  drawFoot(pen, plate);
  plate.panels.forEach(({ title, headline = '', readout = '', paint }, index) => {
    context.save();
    context.translate(MARGIN + index * (SIDE + MARGIN), PANEL_TOP);
    drawText(pen, title, [0, -16], { align: 'left', size: 16, weight: 600, colour: pen.palette.ink });
    drawText(pen, headline, [SIDE, -16], { align: 'right', size: TEXT_SIZE });
    drawText(pen, `${readout}`, [0, SIDE + LINE / 2 + 4], { align: 'left', size: TEXT_SIZE });
    paint({ ...pen, width: SIDE });
    context.restore();
  });
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error('The browser could not draw the picture.')),
    );
  });
}
