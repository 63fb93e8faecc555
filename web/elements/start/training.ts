// Trains a start in short rounds, and shows how many unseen rows it gets wrong after each.

import { range } from 'd3-array';
import type { Lab, Network, TrainNetworkOptions } from 'initlab';
import type { WorkerLab } from 'initlab/worker';
import { drawChart, LEAST_WIDTH_FOR_TEXT, type Scale } from '../../plot/chart.js';
import { type Curve, drawCurves } from '../../plot/curves.js';
import type { Frame } from '../../plot/frame.js';
import { CHARACTER_WIDTH } from '../../plot/strokes.js';
import type { Painter, Pen } from '../../plot/surface.js';
import { percent } from '../../ui/format.js';
import { type LabelledRows, shareWrong } from '../mistakes.js';
import type { TrainingRun } from './types.js';

export const OPTIMIZER_NAMES = { sgd: 'SGD', adam: 'Adam' };
export type OptimizerName = keyof typeof OPTIMIZER_NAMES;

// Nothing that shapes a run is left to the package's defaults, because links must outlast them.
export const TRAINING_RULES = {
  sgd: { optimizer: 'sgd', rate: 0.02, batch: 32, shuffle: true },
  adam: { optimizer: 'adam', rate: 0.001, batch: 32, shuffle: true },
} as const;

/** One epoch of the tutorial's digits. A round takes as long on a table of any length. */
const ROUND_STEPS = 25;

export interface Split {
  training: LabelledRows;
  heldOut: LabelledRows;
}

export async function errorOf(
  lab: Lab | WorkerLab,
  model: Network,
  { rows, labels }: LabelledRows,
): Promise<number> {
  return shareWrong(await lab.classify(model, rows), labels);
}

/** Yields the run at its start, and after each round. */
export async function* trainInRounds(
  lab: Lab | WorkerLab,
  start: Network,
  { training, heldOut }: Split,
  rule: TrainNetworkOptions,
  steps: number,
): AsyncGenerator<TrainingRun> {
  let model = start;
  let run = { errors: [await errorOf(lab, model, heldOut)], diverged: false };
  yield run;
  for (let done = 0; done < steps && !run.diverged; done += ROUND_STEPS) {
    const round = await lab.trainNetwork(model, training.rows, training.labels, {
      ...rule,
      maxSteps: ROUND_STEPS,
    });
    model = round.model;
    run = {
      errors: [...run.errors, await errorOf(lab, model, heldOut)],
      diverged: round.stopReason === 'diverged',
    };
    yield run;
  }
}

export function outcomeOf({ errors, diverged }: TrainingRun): string {
  return diverged ? 'overflowed' : `${percent(errors[errors.length - 1])} wrong`;
}

/** A run that overflows leaves by the top. */
export function errorPoints({ errors, diverged }: TrainingRun): number[][] {
  return (diverged ? errors.with(-1, 1) : errors).map((error, round) => [round * ROUND_STEPS, error]);
}

export const SHARE_SCALE: Scale = { range: [-0.03, 1.05], ticks: [0, 0.25, 0.5, 0.75, 1], label: percent };

export function stepScale(steps: number): Scale {
  return { range: [-0.03 * steps, 1.07 * steps], ticks: range(0, steps + 1, steps / 5) };
}

/** A curve's dot and the gaps around its name take about this many characters. */
const NAME_PADDING = 3;

/** Paints curves and then `over`, with room for the longest of `names` beyond the end of the horizontal axis. */
export function curvesChart(
  x: Scale,
  y: Scale,
  across: string,
  curves: Curve[],
  names: string[] = [],
  over?: (pen: Pen, frame: Frame) => void,
): Painter {
  const characters = Math.max(0, ...names.map((name) => name.length + NAME_PADDING));
  return (pen) => {
    const room = pen.width < LEAST_WIDTH_FOR_TEXT ? 0 : characters * CHARACTER_WIDTH;
    drawChart(pen, { x, y, across, room }, (frame) => {
      drawCurves(pen, frame, curves);
      over?.(pen, frame);
    });
  };
}
