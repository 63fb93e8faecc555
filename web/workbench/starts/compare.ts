import type { ComparisonRun, Keep, PerceptronMethod } from 'initlab';
import { METHOD_NAMES } from '../../elements/perceptron/state.js';
import type { OpenTable } from '../bench.js';
import { findPlane, type Plane } from '../pictures/plane.js';
import { type Verdict, verdictOf } from '../pictures/separator.js';
import type { RowRequest, Selection } from '../table/types.js';
import type { Run } from '../ui/experiment.js';

export interface CompareSettings {
  runs: number;
  maxEpochs: number;
  keep: Keep;
}

export interface Entrant {
  method: PerceptronMethod;
  runs: ComparisonRun[];
  /** The first run, before and after training. */
  before: Verdict;
  after: Verdict;
}

export interface Contest {
  table: OpenTable;
  request: RowRequest;
  selection: Selection;
  plane: Plane;
  entrants: Entrant[];
}

const SEED = 1;
const METHODS = Object.keys(METHOD_NAMES) as PerceptronMethod[];

export async function* compareStarts(run: Run<CompareSettings>): AsyncIterable<Contest> {
  const { lab, table, choice, standardize, signal, report } = run;
  const { runs: runCount, ...rule } = run.settings;
  if (choice.label === undefined)
    throw new Error('A perceptron learns classes, so choose a label column above.');
  const request = { ...choice, needsLabel: true };
  const selection = await table.thread.ask('select', request);
  const { x, columns, classes, classOf } = selection;
  const labels = Array.from(classOf, (place) => classes[place]);
  const shared = { columns, standardize, signal };

  const entrants: Entrant[] = [];
  for (const method of METHODS) {
    const progress = (finished: number): void =>
      report(
        `${METHOD_NAMES[method]}: ${finished} of ${runCount} seeds`,
        (entrants.length + finished / (runCount + 1)) / METHODS.length,
      );
    progress(0);
    // The seed alone decides each run's row order, so separate calls still compare like with like.
    const comparison = await lab.compareInitializers(x, labels, {
      ...shared,
      ...rule,
      methods: [method],
      runs: runCount,
      seed: SEED,
      onProgress: ({ run: finished }) => progress(finished),
    });
    const [{ runs }] = comparison.methods;
    const start = await lab.initPerceptron(x, labels, { ...shared, method, seed: runs[0].seed });
    const { model } = await lab.trainPerceptron(start, x, labels, { ...rule, signal });
    const before = verdictOf(start, await lab.classify(start, x, { signal }));
    const after = verdictOf(model, await lab.classify(model, x, { signal }));
    entrants.push({ method, runs, before, after });
  }
  report('Finding a plane to draw…', 1);
  yield { table, request, selection, entrants, plane: await findPlane(lab, selection, standardize, signal) };
}
