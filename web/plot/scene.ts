import { least } from 'd3-array';
import { onPaper, wholeBox } from './axes.js';
import { clamp, cornersOf, middle, type Point, type Range, type Rows, rangeOf, span } from './frame.js';
import { drawMark } from './marks.js';
import { drawNode, type Mesh, type Sheet } from './mesh.js';
import { latentColour } from './palette.js';
import { CHARACTER_WIDTH, drawLine, drawText, fill, pathThrough, stroke } from './strokes.js';
import type { Pen } from './surface.js';

/** Points and a sheet in three dimensions, the third upwards. Angles are in degrees. */
export interface Scene {
  turn: number;
  tilt: number;
  rows: Rows;
  classes: ArrayLike<number>;
  titles?: readonly string[];
  /** Points besides the rows and the sheet that must be in the frame, as another scene's that is to match. */
  framed?: Rows;
  sheet?: Sheet;
}

interface Projected {
  pixel: Point;
  /** It grows away from the viewer. */
  depth: number;
}

/** The pieces of a scene are drawn from the back to the front. */
interface Piece {
  depth: number;
  draw(): void;
}

type Camera = (point: ArrayLike<number>) => Projected;

/** The data's range along each axis. */
interface Bounds {
  x: Range;
  y: Range;
  z: Range;
}

/** The axes share one scale, but one whose range is under this share of the longest is stretched to match it. */
const FLATTEST = 1 / 4;
/** The diagonal of the data's bounds takes this share of the canvas. Few points lie in the corners that stick out. */
const DIAGONAL_SHARE = 1.03;
/** A sheet may reach this share of the canvas from its centre. */
const SHEET_REACH = 0.48;
/** Fewer rows than this get larger marks. */
const FEW_ROWS = 100;

export function drawScene(pen: Pen, scene: Scene): void {
  const { rows, classes, sheet, titles } = scene;
  const bounds = { x: rangeOf(rows, 0), y: rangeOf(rows, 1), z: rangeOf(rows, 2) };
  const project = cameraFor(pen, bounds, scene);
  const size = Math.min(1.8, 0.6 + pen.width / 250) * (rows.length < FEW_ROWS ? 1.8 : 1);
  const pieces = rows.map((row, index): Piece => {
    const { pixel, depth } = project(row);
    return { depth, draw: () => drawMark(pen, classes[index], pixel, size, 0.6) };
  });
  if (sheet) {
    pieces.push(...meshPieces(pen, project, sheet.mesh));
    sheet.nodes.forEach((node, index) => {
      const { pixel, depth } = project(node);
      pieces.push({ depth, draw: () => drawNode(pen, pixel, sheet.latent[index][0], Math.min(1.7, size)) });
    });
  }
  onPaper(pen, wholeBox(pen), () => {
    drawFloor(pen, project, bounds);
    for (const piece of pieces.sort((a, b) => b.depth - a.depth)) piece.draw();
    if (titles) drawTitles(pen, project, bounds, titles);
  });
}

/** An orthographic camera that looks at the middle of the bounds. */
function cameraFor(pen: Pen, bounds: Bounds, { turn, tilt, sheet, framed = [] }: Scene): Camera {
  const ranges = [bounds.x, bounds.y, bounds.z];
  const longest = Math.max(...ranges.map(span));
  const sides = ranges.map((range) => (span(range) < FLATTEST * longest ? longest : span(range)));
  const azimuth = (turn * Math.PI) / 180;
  const elevation = (tilt * Math.PI) / 180;

  function rotate(point: ArrayLike<number>): { right: number; up: number; depth: number } {
    const [x, y, z] = ranges.map(
      (range, axis) => ((point[axis] - middle(range)) * sides[axis]) / span(range),
    );
    const away = x * Math.sin(azimuth) + y * Math.cos(azimuth);
    return {
      right: x * Math.cos(azimuth) - y * Math.sin(azimuth),
      up: z * Math.cos(elevation) + away * Math.sin(elevation),
      depth: away * Math.cos(elevation) - z * Math.sin(elevation),
    };
  }

  // The camera draws back from the data only as far as a sheet that reaches past it demands.
  let zoom = (DIAGONAL_SHARE * Math.min(pen.width, pen.height)) / Math.hypot(...sides);
  const meshPoints = sheet?.mesh.points.filter((_, index) => sheet.mesh.isDrawn?.(index) ?? true) ?? [];
  for (const point of [...framed, ...(sheet?.nodes ?? []), ...meshPoints]) {
    const { right, up } = rotate(point);
    zoom = Math.min(zoom, SHEET_REACH * Math.min(pen.width / Math.abs(right), pen.height / Math.abs(up)));
  }

  return (point) => {
    const { right, up, depth } = rotate(point);
    return { pixel: [pen.width / 2 + zoom * right, pen.height / 2 - zoom * up], depth };
  };
}

/** Names the floor's two nearest edges, and an upright at its leftmost corner. */
function drawTitles(pen: Pen, project: Camera, { x, y, z }: Bounds, titles: readonly string[]): void {
  const floor = z[0];
  const nearestPixel = (points: number[][]): Point =>
    (least(points.map(project), ({ depth }) => depth) as Projected).pixel;
  const corner = least(cornersOf({ x, y }), (point) => project([...point, floor]).pixel[0]) as Point;
  const upright = z.map((height) => project([...corner, height]).pixel);
  drawLine(pen, upright, { colour: pen.palette.rule });

  function drawTitle(title: string, [left, top]: Point, drop: number): void {
    const margin = (CHARACTER_WIDTH * title.length) / 2 + 4;
    const place: Point = [
      clamp(left, [margin, pen.width - margin]),
      clamp(top + drop, [10, pen.height - 10]),
    ];
    drawText(pen, title, place, { halo: true });
  }

  drawTitle(titles[0], nearestPixel(y.map((end) => [middle(x), end, floor])), 14);
  drawTitle(titles[1], nearestPixel(x.map((end) => [end, middle(y), floor])), 10);
  drawTitle(titles[2], upright[1], -10);
}

/** A grid under the data, which tells the eye how the scene is turned. */
function drawFloor(pen: Pen, project: Camera, { x, y, z }: Bounds): void {
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const along = y.map((end) => project([x[0] + share * span(x), end, z[0]]).pixel);
    const across = x.map((end) => project([end, y[0] + share * span(y), z[0]]).pixel);
    for (const line of [along, across]) drawLine(pen, line, { colour: pen.palette.rule, alpha: 0.8 });
  }
}

/** One piece for each cell of a sheet, or for each segment of a curve. */
function meshPieces(pen: Pen, project: Camera, { grid, points, isDrawn }: Mesh): Piece[] {
  const [across, down = 1] = grid;
  const isCurve = down === 1;
  const projected = points.map(project);
  // These lead from a piece's first point round its outline, and to its opposite corner.
  const outlineSteps = isCurve ? [0, 1] : [0, 1, down + 1, down, 0];
  const oppositeStep = isCurve ? 1 : down + 1;

  // No piece starts in the last column, or in a sheet's last row.
  return projected.slice(0, -down).flatMap((_, first) => {
    if (!isCurve && first % down === down - 1) return [];
    if (isDrawn && !outlineSteps.every((step) => isDrawn(first + step))) return [];
    const path = pathThrough(outlineSteps.map((step) => projected[first + step].pixel));
    const column = Math.floor(first / down);
    const colour = latentColour(pen.palette, (2 * column) / (across - 1) - 1);
    const draw = (): void => {
      fill(pen, path, colour, 0.17);
      stroke(pen, path, { colour, alpha: 0.55, width: isCurve ? 2 : 0.8 });
    };
    return [{ depth: (projected[first].depth + projected[first + oppositeStep].depth) / 2, draw }];
  });
}
