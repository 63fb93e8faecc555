import type { Frame } from '../../../plot/frame.js';
import { channelsOf, classColour, mix, type Palette } from '../../../plot/palette.js';
import { fill, pathThrough, stroke } from '../../../plot/strokes.js';
import type { Pen } from '../../../plot/surface.js';
import { reachOf } from '../atlas/atlas.js';
import type { Backdrop } from '../atlas/backdrop.js';
import { Grid, type Outline, SIDE } from '../atlas/field.js';
import { SHADES, SHADES_ON } from '../colouring.js';
import { memoFor } from '../memo.js';
import { asGiven, type Cells, type Table } from '../table/table.js';
import type { DrawRow } from '../types.js';

type Field = Extract<Backdrop, { coast: Outline }>;

export function rowShades({ dark }: Palette): string[] {
  return SHADES_ON[dark ? 'dark' : 'light'];
}

/** A landscape has the rows' own shades, but paler, so that the rows still show. */
export function fieldShades(palette: Palette, layer: 'stretching' | 'landscape'): string[] {
  return rowShades(palette).map((shade, index) =>
    layer === 'landscape'
      ? mix(palette.paper, shade, 0.42)
      : mix(palette.paper, palette.model, 0.04 + (0.62 * index) / (SHADES - 1)),
  );
}

export function pathAround(frame: Frame, outline: Outline): Path2D {
  const path = new Path2D();
  for (const ring of outline)
    path.addPath(pathThrough([...ring, ring[0]].map((place) => frame.toPixel(place))));
  return path;
}

function colourer(palette: Palette, backdrop: Field): (cell: number) => string {
  if (backdrop.layer === 'classes') {
    const { classOf, sureness } = backdrop;
    return (cell) => mix(palette.paper, classColour(palette, classOf[cell]), 0.26 * sureness[cell] ** 2);
  }
  const shades = fieldShades(palette, backdrop.layer);
  return (cell) => shades[backdrop.scale.shadeOf(backdrop.field[cell])] ?? palette.paper;
}

const imageOf = memoFor((backdrop: Field) =>
  memoFor((palette: Palette) => {
    const image = new ImageData(SIDE, SIDE);
    const canvas = new OffscreenCanvas(SIDE, SIDE);
    const colourOf = colourer(palette, backdrop);
    for (let cell = 0; cell < SIDE * SIDE; cell++)
      image.data.set([...channelsOf(colourOf(cell)), 255], 4 * cell);
    canvas.getContext('2d')?.putImageData(image, 0, 0);
    return canvas;
  }),
);

function paintField(pen: Pen, frame: Frame, backdrop: Field): void {
  const { context, palette } = pen;
  const { reach } = new Grid(reachOf(backdrop.atlas.model));
  const coast = pathAround(frame, backdrop.coast);
  const side = 2 * reach * frame.scale[0];
  context.save();
  context.clip(coast);
  context.drawImage(imageOf(backdrop)(palette), ...frame.toPixel([-reach, reach]), side, side);
  context.restore();
  stroke(pen, coast, { colour: palette.rule });
}

/** Has the page draw a row in the square whose corner is at `left` and `top`. */
export function paintRow(
  pen: Pen,
  drawRow: DrawRow,
  table: Table,
  cells: Cells,
  [left, top, size]: number[],
): void {
  const { context, palette } = pen;
  context.save();
  context.translate(left, top);
  context.fillStyle = context.strokeStyle = palette.ink;
  drawRow(context, asGiven(table, cells), size);
  context.restore();
}

export function paintBackdrop(pen: Pen, frame: Frame, backdrop: Backdrop, drawRow?: DrawRow): void {
  const { palette } = pen;
  if ('coast' in backdrop) paintField(pen, frame, backdrop);
  if (backdrop.layer === 'density') {
    const paths = backdrop.contours.map((outline) => pathAround(frame, outline));
    for (const path of paths) fill(pen, path, palette.muted, palette.dark ? 0.055 : 0.06);
    stroke(pen, paths[0], { colour: palette.rule, alpha: 0.7 });
  }
  if (backdrop.layer === 'generated' && drawRow) {
    const size = backdrop.step * frame.scale[0];
    backdrop.places.forEach((place, index) => {
      const [x, y] = frame.toPixel(place);
      paintRow(pen, drawRow, backdrop.atlas.table, backdrop.rows[index], [x - size / 2, y - size / 2, size]);
    });
  }
}
