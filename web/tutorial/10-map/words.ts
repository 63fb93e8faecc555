import type { Gtm, Projection } from 'initlab';
import { roughText } from '../../elements/map/words.js';
import type { Point } from '../../plot/frame.js';
import { counted, percent, tuple } from '../../ui/format.js';
import type { LabelledTable } from '../digits.js';

/** What the probe finds. */
export interface Reading {
  data: LabelledTable;
  model: Gtm;
  projection: Projection;
  /** On a row, this is the average of the latent points, weighted by their responsibilities for it. */
  place: Point;
  generated: number[];
  /** The real row under the probe, or −1. */
  row: number;
  /** Each node's responsibility for that row. It is empty if there is none. */
  responsibilities: number[];
}

/** A row is said to rest on the nodes that have at least this responsibility for it. */
const LEAST_COUNTED = 0.01;

export function readProbe({ data, place, row, responsibilities, generated }: Reading): string {
  if (row < 0) return `The probe is at ${tuple(place)}.`;
  const nodes = counted(
    responsibilities.filter((responsibility) => responsibility >= LEAST_COUNTED).length,
    'node',
  );
  const average = data.columns
    ? ` At their weighted centre, the sheet has (${generated.map(roughText).join(', ')}).`
    : '';
  return `Row ${row + 1} rests on ${nodes}, and the top share is ${percent(Math.max(...responsibilities))}.${average}`;
}
