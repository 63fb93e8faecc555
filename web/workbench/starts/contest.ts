import type { Keep, Label, PerceptronMethod } from 'initlab';
import { METHOD_NAMES } from '../../elements/perceptron/state.js';
import { counted } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import { type Inputs, labelsIn, recipeOf, recordsFor } from '../inputs.js';
import { captionOf, type Plate } from '../pictures/plate.js';
import { separatorPanel } from '../pictures/separator.js';
import { placesAmong, type Verdict, verdictOf } from '../pictures/verdict.js';
import type { Cell, Records } from '../table/types.js';
import type { Job } from '../ui/activity.js';
import { byLine } from '../ui/pieces.js';
import type { Entrant } from './ranking.js';

export interface Rules {
  runs: number;
  maxEpochs: number;
  keep: Keep;
}

export interface Contest {
  inputs: Inputs;
  rules: Rules;
  records: Records;
  labels: Cell[];
  entrants: Entrant[];
}

/** One start, trained on every row that has a label. */
export interface Portrait {
  method: PerceptronMethod;
  trained: Verdict;
  plate: Plate;
  notices: string[];
}

const SEED = 1;
export const HELD_ASIDE = 0.25;

/** Fewer seeds and epochs for a larger table, so that a first comparison takes seconds. */
export function rulesFor({ table }: Inputs): Rules {
  const cells = table.lines.length * table.columns.length;
  const [runs, maxEpochs] = cells < 20_000 ? [20, 100] : cells < 200_000 ? [20, 20] : [5, 5];
  return { runs, maxEpochs, keep: 'best' };
}

function labelled({ records, labels }: Pick<Contest, 'records' | 'labels'>): [Records, Label[]] {
  return [records.filter((_, row) => labels[row] !== null), labels.filter((label) => label !== null)];
}

export async function holdContest(
  inputs: Inputs,
  rules: Rules,
  { lab, signal, report }: Job,
): Promise<Contest> {
  const { table, features, options } = recipeOf(inputs);
  const records = await recordsFor(table, features);
  const labels = labelsIn(records, inputs);
  const { methods } = await (await lab()).compareInitializers(...labelled({ records, labels }), {
    ...options,
    ...rules,
    holdOut: HELD_ASIDE,
    seed: SEED,
    signal,
    onProgress: ({ run, runs }) => report(`${run} of ${counted(runs, 'seed')}`, run / runs),
  });
  return { inputs, rules, records, labels, entrants: methods };
}

export async function portray(contest: Contest, method: PerceptronMethod, job: Job): Promise<Portrait> {
  const {
    inputs,
    records,
    labels,
    rules: { runs, ...rule },
  } = contest;
  const { options } = recipeOf(inputs);
  const rows = labelled(contest);
  const { signal } = job;
  const lab = await job.lab();
  const start = await lab.initPerceptron(...rows, { ...options, method, seed: SEED, signal });
  const { model, updates } = await lab.trainPerceptron(start, ...rows, { ...rule, signal });
  const first = await verdictOf(start, records, options.columns, job);
  const trained = await verdictOf(model, records, options.columns, job);
  const classOf = placesAmong(model, labels);
  const panel = (title: string, verdict: Verdict): PanelContent => {
    const wrong = [...classOf.keys()].filter(
      (row) => classOf[row] >= 0 && classOf[row] !== verdict.given[row],
    );
    return separatorPanel({ title, verdict, classOf, check: { wrong, labelled: rows[0].length } });
  };
  const plate = {
    panels: [
      panel(`${METHOD_NAMES[method]} start`, first),
      panel(`After ${counted(updates, 'update')}`, trained),
    ],
    classes: model.classes,
    ringKey: 'Classified wrongly',
    caption: captionOf(
      model.classes,
      'One more run, on all the labelled rows.',
      trained.plane.note,
      inputs.table.credit,
    ),
  };
  const lines = inputs.table.lines.filter((_, row) => labels[row] !== null);
  return { method, trained, plate, notices: byLine(model.notices, lines) };
}
