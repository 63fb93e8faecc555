import { max, sum } from 'd3-array';
import { type Gtm, type InitGtmOptions, type Lab, toRows } from 'initlab';
import { sharedWorker } from '../worker.js';
import { ROLL } from './roll.js';

export type Start = 'pca' | 'neighbours';

export const TRAINING_STEPS = 30;

export const OPTIONS: Record<Start, InitGtmOptions> = {
  pca: { start: 'pca', latent: [20, 20], centres: [6, 6], width: 1, standardize: false, seed: 1 },
  neighbours: { start: 'neighbours', standardize: false, seed: 1 },
};

/** One start on the roll, from its first layout to its last iteration. */
export class RollRun {
  /** Where the points stood once unfolded, and at each report of the layout. A flat start has none. */
  readonly layouts: number[][][];
  readonly #models: Gtm[];

  static async of(start: Start): Promise<RollRun> {
    const layouts: number[][][] = [];
    const model = await (await sharedWorker()).initGtm(ROLL, {
      ...OPTIONS[start],
      preview: ROLL.length,
      onStartProgress: ({ stage, positions }) => {
        if (positions && stage !== 'sheet') layouts.push(toRows(positions));
      },
    });
    return new RollRun(model, layouts);
  }

  constructor(model: Gtm, layouts: number[][][]) {
    this.#models = [model];
    this.layouts = layouts;
  }

  /** A share of the way from the roll seen end on, as its principal axes see it, to its unfolding. */
  unfolding(share: number): number[][] {
    const [unfolded] = this.layouts;
    const reach = max(ROLL, ([x, , z]) => Math.hypot(x, z)) ?? 1;
    // A map may come out mirrored, and the points should not have to cross it for that.
    const flip = Math.sign(sum(ROLL, ([x], row) => x * unfolded[row][0]));
    return ROLL.map(([x, , z], row) =>
      [(flip * x) / reach, z / reach].map((from, axis) => (1 - share) * from + share * unfolded[row][axis]),
    );
  }

  after(lab: Lab, iterations: number): Gtm {
    this.#models[iterations] ??= lab.trainGtm(this.after(lab, iterations - 1), ROLL, {
      maxIterations: 1,
      tolerance: 0,
    }).model;
    return this.#models[iterations];
  }
}
