import { quoted } from '../../ui/format.js';
import { NUMBER } from '../fields.js';
import type { FigureData } from './dataset.js';

/** Classes are whole numbers, and most of them come more than once. */
function areClasses(numbers: number[]): boolean {
  return numbers.every(Number.isInteger) && new Set(numbers).size <= Math.max(2, numbers.length / 2);
}

/**
 * Reads "x, y, label; x, y, label". A new line also ends a point. With `takesDepth`, as for a map, a point may
 * have a third coordinate and needs no label. `note` says how a doubtful third number was read.
 */
export function parsePoints(text: string, takesDepth = false): FigureData & { note?: string } {
  const lines = text.split(/[;\n]/).filter((line) => line.trim() !== '');
  const points = lines.map((line) => line.split(',').map((cell) => cell.trim()));
  const length = Math.min(takesDepth ? 4 : 3, Math.max(2, points[0]?.length ?? 2));
  const lasts = points.map((cells) => cells[length - 1]);
  const numbers = lasts.map((cell) => NUMBER.parse(cell ?? '')).filter((number) => number !== undefined);
  const isNumeric = numbers.length === points.length;
  const isDoubtful = takesDepth && length === 3 && isNumeric;
  const width = length === 4 || (isDoubtful && !areClasses(numbers)) ? 3 : 2;

  const rows = points.map((cells, index) => {
    const row = cells.slice(0, width).map(NUMBER.parse);
    if (cells.length === length && !row.includes(undefined) && !cells.includes('')) return row as number[];
    const form = [...['x', 'y', 'z'].slice(0, width), 'label'].slice(0, length).join(', ');
    throw new Error(
      `Point ${index + 1} of “points” must read “${form}”, not ${quoted(lines[index].trim())}.`,
    );
  });
  if (!isDoubtful) return length === width ? { rows } : { rows, labels: isNumeric ? numbers : lasts };
  return width === 3
    ? { rows, note: 'Each point’s third number is read as a coordinate.' }
    : {
        rows,
        labels: numbers,
        note: 'Each point’s third number is read as its class. For 3-D, write “x, y, z, label”.',
      };
}
