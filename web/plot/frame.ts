export type Point = readonly [number, number];
export type Range = readonly [number, number];
/** Rows of a table. Drawing reads their first two entries. */
export type Rows = readonly ArrayLike<number>[];

export interface Extent {
  x: Range;
  y: Range;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const span = ([low, high]: Range): number => high - low;
export const middle = ([low, high]: Range): number => (low + high) / 2;
export const clamp = (value: number, [low, high]: Range): number => Math.min(high, Math.max(low, value));
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** An empty plot shows this much of each axis. */
const EMPTY_RANGE: Range = [-4, 4];

/** The range of one column, widened on each side by a share of itself, and never empty. */
export function rangeOf(rows: Rows, column: number, padding = 0): Range {
  if (rows.length === 0) return EMPTY_RANGE;
  let low = Infinity;
  let high = -Infinity;
  for (const row of rows) {
    low = Math.min(low, row[column]);
    high = Math.max(high, row[column]);
  }
  const margin = high > low ? (high - low) * padding : Math.max(1, Math.abs(low) / 10);
  return [low - margin, high + margin];
}

export function extentOf(rows: Rows, padding = 0.08): Extent {
  return { x: rangeOf(rows, 0, padding), y: rangeOf(rows, 1, padding) };
}

/** Grows one side, so that a box of this width-to-height ratio shows both axes at one scale. */
export function withAspect({ x, y }: Extent, aspect: number): Extent {
  const half = Math.max(span(x), span(y) * aspect) / 2;
  return {
    x: [middle(x) - half, middle(x) + half],
    y: [middle(y) - half / aspect, middle(y) + half / aspect],
  };
}

/** The corners, anticlockwise from the bottom left. */
export function cornersOf({ x, y }: Extent): Point[] {
  return [
    [x[0], y[0]],
    [x[1], y[0]],
    [x[1], y[1]],
    [x[0], y[1]],
  ];
}

/** Maps an extent of data onto a box of pixels, with y upwards. */
export class Frame {
  readonly box: Box;
  readonly extent: Extent;
  /** How many pixels a unit of data takes along each axis. */
  readonly scale: Point;

  constructor(box: Box, extent: Extent, equalScales = false) {
    this.box = box;
    this.extent = equalScales ? withAspect(extent, box.width / box.height) : extent;
    this.scale = [box.width / span(this.extent.x), box.height / span(this.extent.y)];
  }

  toPixel(point: ArrayLike<number>): Point {
    const { box, extent, scale } = this;
    return [box.left + (point[0] - extent.x[0]) * scale[0], box.top + (extent.y[1] - point[1]) * scale[1]];
  }

  toPixels(points: Rows): Point[] {
    return points.map((point) => this.toPixel(point));
  }

  toData([left, top]: Point): Point {
    const { box, extent, scale } = this;
    return [extent.x[0] + (left - box.left) / scale[0], extent.y[1] - (top - box.top) / scale[1]];
  }

  /** The index of the row drawn nearest to a pixel, or −1 if none is within reach. */
  nearest(rows: Rows, pixel: Point, reach: number): number {
    let nearestRow = -1;
    let nearestDistance = reach;
    rows.forEach((row, index) => {
      const rowDistance = distance(this.toPixel(row), pixel);
      if (rowDistance <= nearestDistance) {
        nearestRow = index;
        nearestDistance = rowDistance;
      }
    });
    return nearestRow;
  }
}
