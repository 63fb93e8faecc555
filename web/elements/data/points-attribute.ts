import { clamp } from '../../plot/frame.js';
import { quoted } from '../../ui/format.js';
import { NUMBER } from '../fields.js';
import type { FigureData } from './figure-data.js';

/** Classes are whole numbers, and most of them come more than once. */
function areClasses(numbers: number[]): boolean {
  return numbers.every(Number.isInteger) && new Set(numbers).size <= Math.max(2, numbers.length / 2);
}

const NOTES = {
  asDepth: 'Each point’s third number is read as a coordinate.',
  asClass: 'Each point’s third number is read as its class. For 3-D, write “x, y, z, label”.',
};

/**
 * Reads "x, y, label; x, y, label". A new line also ends a point. With `takesDepth`, as for a map, a point may
 * have a third coordinate and needs no label. `note` says how a doubtful third number was read.
 */
export function parsePoints(text: string, takesDepth = false): FigureData & { note?: string } {
  const lines = text.split(/[;\n]/).filter((line) => line.trim() !== '');
  const points = lines.map((line) => line.split(',').map((cell) => cell.trim()));
  // The first point decides how many cells each must have.
  const cellCount = clamp(points[0]?.length ?? 2, [2, takesDepth ? 4 : 3]);
  const lastCells = points.map((cells) => cells[cellCount - 1]);
  const lastNumbers = lastCells
    .map((cell) => NUMBER.parse(cell ?? ''))
    .filter((number) => number !== undefined);
  const endsInNumber = lastNumbers.length === points.length;
  const isDoubtful = takesDepth && cellCount === 3 && endsInNumber;
  const dimensions = cellCount === 4 || (isDoubtful && !areClasses(lastNumbers)) ? 3 : 2;

  const rows = points.map((cells, index) => {
    const row = cells.slice(0, dimensions).map(NUMBER.parse);
    if (cells.length === cellCount && !row.includes(undefined) && !cells.includes('')) return row as number[];
    const form = [...['x', 'y', 'z'].slice(0, dimensions), 'label'].slice(0, cellCount).join(', ');
    throw new Error(
      `Point ${index + 1} of “points” must read “${form}”, not ${quoted(lines[index].trim())}.`,
    );
  });

  if (cellCount === dimensions) return isDoubtful ? { rows, note: NOTES.asDepth } : { rows };
  const labels = endsInNumber ? lastNumbers : lastCells;
  return isDoubtful ? { rows, labels, note: NOTES.asClass } : { rows, labels };
}
