// Writes the names of the islands, and that of the row at the probe. Sizes are in pixels.

import type { Frame } from '../../../plot/frame.js';
import { drawText, fill, rectangle } from '../../../plot/strokes.js';
import type { Pen } from '../../../plot/surface.js';
import { rowName } from '../state/rows.js';
import type { Scene } from '../state/scene.js';
import { type Label, LINE_HEIGHT, labelAt, type Measure, overlap, placeNames, shortened } from './labels.js';

const FONT = { size: 13, weight: 600 };
/** A label's later lines say less, and are lighter. */
const LATER_FONT = { size: 12, weight: 400 };
/** A plate of the paper's colour quietens the marks behind a label, and lets them show through. */
const PLATE = { alpha: 0.8, padding: 2.5 };
const ROW_LABEL_OFFSET = 22;
/** A row nearer to the top than this has its label below it. */
const ROW_LABEL_HEADROOM = 36;

function rowLabel(frame: Frame, scene: Scene, measure: Measure): Label | undefined {
  const { target } = scene;
  if (!target?.mappedRow) return undefined;
  const [x, y] = frame.toPixel(target.place);
  if (x < 0 || x > frame.box.width || y < 0 || y > frame.box.height) return undefined;
  const labelY = y < ROW_LABEL_HEADROOM ? y + ROW_LABEL_OFFSET : y - ROW_LABEL_OFFSET;
  return labelAt([shortened(rowName(scene, target.mappedRow))], [x, labelY], frame.box, measure);
}

/** The names of the islands give way to the ranks of odd rows, to generated rows, and to a row's own name. */
export function paintLabels(pen: Pen, frame: Frame, scene: Scene): void {
  const { context, palette, fontFamily } = pen;
  context.font = `${FONT.weight} ${FONT.size}px ${fontFamily}`;
  const measure: Measure = (line) => context.measureText(line).width;
  const showsNames = !scene.outliers && scene.background?.layer !== 'generated';
  const names = showsNames ? placeNames(scene.islandNames, frame, measure) : [];
  const own = rowLabel(frame, scene, measure);
  const labels = own ? [...names.filter(({ box }) => !overlap(box, own.box)), own] : names;
  for (const { lines, box } of labels) {
    const plate = { ...box, left: box.left - PLATE.padding, width: box.width + 2 * PLATE.padding };
    fill(pen, rectangle(plate), palette.paper, PLATE.alpha);
    lines.forEach((line, index) => {
      const style = { ...(index === 0 ? FONT : LATER_FONT), colour: palette.ink };
      drawText(pen, line, [box.left + box.width / 2, box.top + LINE_HEIGHT * (index + 0.5)], style);
    });
  }
}
