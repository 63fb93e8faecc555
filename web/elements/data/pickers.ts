import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { extentOf, Frame } from '../../plot/frame.js';
import { drawMark } from '../../plot/marks.js';
import type { Pen } from '../../plot/surface.js';
import { painted } from '../../ui/canvas.js';
import { type Option, segments, select } from '../../ui/controls.js';
import { classesOf, className, type Dataset } from './dataset.js';
import { allPoints, defaultColumns, type Subset } from './subset.js';
import type { DataValues, Source } from './values.js';

export interface DataChoice {
  sources: Source[];
  source: Source;
  dataset(source: Source): Dataset;
  subset: Subset;
  /** Whether the figure can show more than two classes. */
  takesAllClasses: boolean;
  choose(patch: Partial<DataValues>): void;
}

/** Thumbnails of the datasets, then menus for the columns and classes of those that offer a choice. */
export function dataPickers(choice: DataChoice): unknown[] {
  const { dataset, columns } = choice.subset;
  const hasSpareColumns = dataset.table.columns.length > columns.length;
  const axisNames = columns.length === 3 ? ['Across', 'Depth', 'Up'] : ['Across', 'Up'];
  return [
    choice.sources.length > 1 ? sourcePicker(choice) : nothing,
    hasSpareColumns ? axisNames.map((name, axis) => columnPicker(name, axis, choice)) : nothing,
    classesOf(dataset).length > 2 ? classPicker(choice) : nothing,
  ];
}

function sourcePicker({ sources, source, dataset, choose }: DataChoice): unknown {
  const thumbnail = (shown: Dataset): unknown =>
    guard(
      [shown],
      () => html`<canvas aria-hidden="true" ${painted((pen) => drawThumbnail(pen, shown))}></canvas>`,
    );
  return segments(
    'Data',
    sources.map((name): Option<Source> => [name, dataset(name).title]),
    { value: source, set: (example) => choose({ example }) },
    (name) => thumbnail(dataset(name)),
  );
}

/** A thumbnail of more rows than this has smaller marks. */
const FEW_ROWS = 100;

function drawThumbnail(pen: Pen, dataset: Dataset): void {
  const { rows, classOf, columns } = allPoints(dataset, defaultColumns(dataset, true));
  // Three columns are seen obliquely, with depth running up and to the right.
  const points = columns.length === 3 ? rows.map(([x, y, z]) => [x + 0.2 * y, z + 0.25 * y]) : rows;
  const frame = new Frame({ left: 0, top: 0, width: pen.width, height: pen.height }, extentOf(points));
  const size = rows.length > FEW_ROWS ? 0.8 : 1.3;
  for (const [row, point] of points.entries()) drawMark(pen, classOf[row], frame.toPixel(point), size);
}

function columnPicker(name: string, axis: number, { subset, choose }: DataChoice): unknown {
  const { dataset, columns } = subset;
  const options = dataset.table.columns.map((column, index): Option<number> => [index, column.name]);
  // Choosing another axis's column swaps the two.
  const set = (chosen: number): void =>
    choose({
      columns: columns.map((column) => (column === chosen ? columns[axis] : column)).with(axis, chosen),
    });
  return select(name, options, { value: columns[axis], set });
}

/** Beyond this many classes, a menu of every pair is too long to use. */
const MOST_PAIRED = 12;

function classPicker({ subset, choose, takesAllClasses }: DataChoice): unknown {
  const all = [...classesOf(subset.dataset).keys()];
  const paired = all.slice(0, MOST_PAIRED);
  const pairs = paired.flatMap((first) => paired.slice(first + 1).map((second) => [first, second]));
  const named = pairs.map(
    (pair): Option<number[]> => [pair, pair.map((index) => className(subset.dataset, index)).join(' and ')],
  );
  return select<number[]>('Classes', takesAllClasses ? [[all, 'All'], ...named] : named, {
    value: subset.classes,
    set: (classes) => choose({ classes }),
  });
}
