import { extentOf, Frame } from '../../plot/frame.js';
import { drawMark } from '../../plot/marks.js';
import { Surface } from '../../plot/surface.js';
import { type Control, type Option, segments, select, when } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { className, columnName, type Dataset } from './dataset.js';
import type { DataState, Selection } from './selection.js';

type Source = DataState['example'];

export interface DataChoice {
  sources(): Source[];
  source(): Source;
  dataset(source: Source): Dataset;
  selection(): Selection;
  /** Whether the figure can show more than two classes. */
  takesAllClasses: boolean;
  choose(patch: Partial<DataState>): void;
}

/** Thumbnails of the datasets, then menus for the columns and classes of those that offer a choice. */
export function dataPickers(choice: DataChoice): Control[] {
  const previews = new Map<Source, Surface>();
  const thumbnails = segments(
    'Data',
    () => choice.sources().map((source): Option<Source> => [source, choice.dataset(source).title]),
    { get: choice.source, set: (example) => choice.choose({ example, columns: [], classes: [] }) },
    (source) => {
      const preview = thumbnail(() => choice.dataset(source));
      previews.set(source, preview);
      return preview.canvas;
    },
  );
  const sync = (): void => {
    thumbnails.sync();
    // Only the page's own table can change under the same name.
    previews.get('own')?.paint();
  };
  const hasSpareColumns = (): boolean => choice.selection().dataset.width > choice.selection().columns.length;
  return [
    when(() => choice.sources().length > 1, { node: thumbnails.node, sync }),
    when(hasSpareColumns, columnPicker('Across', 0, choice)),
    when(hasSpareColumns, columnPicker('Up', 1, choice)),
    when(() => choice.selection().dataset.classes.length > 2, classPicker(choice)),
  ];
}

function thumbnail(dataset: () => Dataset): Surface {
  const surface = new Surface(h('canvas', { 'aria-hidden': 'true' }));
  surface.show((pen) => {
    const { rows, classOf, width, plane = [0, 1] } = dataset();
    const seen =
      width === 3
        ? rows.map(([x, y, z]) => [x + 0.2 * y, z + 0.25 * y])
        : rows.map((row) => plane.map((column) => row[column]));
    const frame = new Frame({ left: 0, top: 0, width: pen.width, height: pen.height }, extentOf(seen));
    seen.forEach((row, index) => {
      drawMark(pen, classOf[index], frame.toPixel(row), rows.length > 100 ? 0.8 : 1.3);
    });
  });
  return surface;
}

function columnPicker(name: string, axis: number, { selection, choose }: DataChoice): Control {
  const options = (): Option<number>[] => {
    const { dataset } = selection();
    return Array.from({ length: dataset.width }, (_, column) => [column, columnName(dataset, column)]);
  };
  // Choosing the other axis's column swaps the two.
  const set = (chosen: number): void => {
    const { columns } = selection();
    choose({
      columns: columns.map((column) => (column === chosen ? columns[axis] : column)).with(axis, chosen),
    });
  };
  return select(name, options, { get: () => selection().columns[axis], set });
}

/** Beyond this many classes, a menu of every pair is too long to use. */
const MOST_PAIRED = 12;

function classPicker({ selection, choose, takesAllClasses }: DataChoice): Control {
  const options = (): Option<number[]>[] => {
    const { dataset } = selection();
    const all = [...dataset.classes.keys()];
    const pairs = all.slice(0, MOST_PAIRED).flatMap((a, _, some) => some.slice(a + 1).map((b) => [a, b]));
    const named = pairs.map(
      (pair): Option<number[]> => [pair, pair.map((index) => className(dataset, index)).join(' and ')],
    );
    return takesAllClasses ? [[all, 'All'], ...named] : named;
  };
  return select('Classes', options, {
    get: () => selection().classes,
    set: (classes) => choose({ classes }),
  });
}
