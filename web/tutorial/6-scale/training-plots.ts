import { lossPlot, runStroke } from '../../elements/network/panels.js';
import { onPaper, wholeBox } from '../../plot/axes.js';
import type { Palette } from '../../plot/palette.js';
import { drawText, fill, rectangle, type Stroke } from '../../plot/strokes.js';
import type { Pen } from '../../plot/surface.js';
import { decimal, percent } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import { drawDigit } from '../digits.js';

/** A network that has been trained from one start. */
export interface TrainedNetwork {
  name: string;
  loss: number[];
  diverged: boolean;
  /** Its guesses for the held-out digits, and the share of them that are right. */
  guesses: string[];
  accuracy: number;
}

/** The starts take these of the network figure's strokes. */
const STROKES = [0, 1, 2, 4];

function styleOf(palette: Palette, index: number): Stroke {
  return runStroke(palette, STROKES[index]);
}

/** The loss axis leaves room above blind guessing's 2.30. */
const HIGHEST_LOSS = 3.2;

export function curvesPanel(networks: TrainedNetwork[], epochs: number): PanelContent {
  const curves = networks.map(({ name, loss, diverged }, index) => ({
    name: diverged ? `${name} overflowed` : name,
    // A run that overflows leaves by the top.
    points: [...loss, ...(diverged ? [HIGHEST_LOSS] : [])].map((value, epoch) => [
      epoch + 1,
      Math.min(value, 2 * HIGHEST_LOSS),
    ]),
    style: (palette: Palette) => styleOf(palette, index),
  }));
  const ends = networks.map(
    ({ name, loss, diverged }) =>
      `${name} ${diverged ? 'overflowed' : `ends at ${decimal(loss[loss.length - 1])}`}.`,
  );
  return {
    shape: 'wide',
    title: 'Loss by epoch',
    description: `The loss over ${epochs} epochs. ${ends.join(' ')}`,
    readout: 'Blind guessing has a loss of 2.30',
    paint: lossPlot(curves, epochs, HIGHEST_LOSS),
  };
}

/** One of each digit along the top. Under it, a band for each start: its share right as a bar, and its guesses. */
function drawGuesses(
  pen: Pen,
  networks: TrainedNetwork[],
  bands: number,
  pictures: number[][],
  labels: string[],
): void {
  const { context, palette } = pen;
  const shown = [...new Set(labels)].map((label) => labels.indexOf(label));
  const margin = Math.min(12, pen.width / 30);
  const size = pen.width < 240 ? 11 : 14;
  const width = pen.width - 2 * margin;
  const cell = width / shown.length;
  const band = (pen.height - cell - 2 * margin) / bands;
  shown.forEach((row, place) => {
    context.save();
    context.translate(margin + place * cell, margin);
    context.fillStyle = palette.ink;
    drawDigit(context, pictures[row], cell);
    context.restore();
  });
  networks.forEach(({ name, guesses, accuracy }, index) => {
    const top = margin + cell + index * band;
    const { colour } = styleOf(palette, index);
    const bar = { left: margin, top: top + 0.5 * band, width, height: Math.max(2, 0.08 * band) };
    drawText(pen, name, [margin, top + 0.3 * band], { colour, size, weight: 600, align: 'left' });
    drawText(pen, `${percent(accuracy)} right`, [margin + width, top + 0.3 * band], {
      colour,
      size,
      align: 'right',
    });
    fill(pen, rectangle(bar), palette.grid);
    fill(pen, rectangle({ ...bar, width: accuracy * width }), colour);
    shown.forEach((row, place) => {
      const style = guesses[row] === labels[row] ? { colour: palette.ink, weight: 700 } : { weight: 300 };
      drawText(pen, guesses[row], [margin + (place + 0.5) * cell, top + 0.8 * band], { size, ...style });
    });
  });
}

export function guessesPanel(
  networks: TrainedNetwork[],
  names: string[],
  pictures: number[][],
  labels: string[],
): PanelContent {
  return {
    shape: 'wide',
    title: `${labels.length} unseen digits`,
    description: networks.map(({ name, accuracy }) => `${name} gets ${percent(accuracy)} right.`).join(' '),
    readout: 'Guesses for ten of them; bold is right',
    paint: (pen) =>
      onPaper(pen, wholeBox(pen), () => drawGuesses(pen, networks, names.length, pictures, labels)),
  };
}
