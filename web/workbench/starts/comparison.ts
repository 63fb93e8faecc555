import type { Keep, Label, PerceptronMethod } from 'initlab';
import { METHOD_NAMES } from '../../elements/perceptron/state.js';
import { counted } from '../../ui/format.js';
import type { PanelContent } from '../../ui/panel.js';
import { featureSetOf, type Inputs, labelsIn, recordsFor } from '../inputs.js';
import { type Classification, classIndices, classifyRows } from '../pictures/classification.js';
import { captionOf, type Picture } from '../pictures/picture.js';
import { separatorPanel } from '../pictures/separator.js';
import type { Cell, Records } from '../table/types.js';
import type { Job } from '../ui/activity.js';
import { byLine } from '../ui/messages.js';
import type { MethodRuns } from './ranking.js';

export interface ComparisonSettings {
  runs: number;
  maxEpochs: number;
  keep: Keep;
}

export interface StartComparison {
  inputs: Inputs;
  settings: ComparisonSettings;
  records: Records;
  labels: Cell[];
  methods: MethodRuns[];
}

/** One start, trained on every row that has a label. */
export interface TrainedStart {
  method: PerceptronMethod;
  trained: Classification;
  picture: Picture;
  notices: string[];
}

const SEED = 1;
export const HELD_ASIDE = 0.25;

/** Fewer seeds and epochs for a larger table, so that a first comparison takes seconds. */
export function defaultSettings({ table }: Inputs): ComparisonSettings {
  const cells = table.lines.length * table.columns.length;
  const [runs, maxEpochs] = cells < 20_000 ? [20, 100] : cells < 200_000 ? [20, 20] : [5, 5];
  return { runs, maxEpochs, keep: 'best' };
}

function labelled({ records, labels }: Pick<StartComparison, 'records' | 'labels'>): [Records, Label[]] {
  return [records.filter((_, row) => labels[row] !== null), labels.filter((label) => label !== null)];
}

export async function compareStarts(
  inputs: Inputs,
  settings: ComparisonSettings,
  { lab, signal, report }: Job,
): Promise<StartComparison> {
  const { table, features, options } = featureSetOf(inputs);
  const records = await recordsFor(table, features);
  const labels = labelsIn(records, inputs);
  const { methods } = await (await lab()).compareInitializers(...labelled({ records, labels }), {
    ...options,
    ...settings,
    holdOut: HELD_ASIDE,
    seed: SEED,
    signal,
    onProgress: ({ run, runs }) => report(`${run} of ${counted(runs, 'seed')}`, run / runs),
  });
  return { inputs, settings, records, labels, methods };
}

export async function trainStart(
  comparison: StartComparison,
  method: PerceptronMethod,
  job: Job,
): Promise<TrainedStart> {
  const {
    inputs,
    records,
    labels,
    settings: { runs, ...rule },
  } = comparison;
  const { options } = featureSetOf(inputs);
  const rows = labelled(comparison);
  const { signal } = job;
  const lab = await job.lab();
  const start = await lab.initPerceptron(...rows, { ...options, method, seed: SEED, signal });
  const { model, updates } = await lab.trainPerceptron(start, ...rows, { ...rule, signal });
  const first = await classifyRows(start, records, options.columns, job);
  const trained = await classifyRows(model, records, options.columns, job);
  const classOf = classIndices(model, labels);
  const panel = (title: string, classification: Classification): PanelContent => {
    const wrong = [...classOf.keys()].filter(
      (row) => classOf[row] >= 0 && classOf[row] !== classification.given[row],
    );
    return separatorPanel({ title, classification, classOf, check: { wrong, labelled: rows[0].length } });
  };
  const picture = {
    panels: [
      panel(`${METHOD_NAMES[method]} start`, first),
      panel(`After ${counted(updates, 'update')}`, trained),
    ],
    classes: model.classes,
    ringMeaning: 'Classified wrongly',
    caption: captionOf(
      model.classes,
      'One more run, on all the labelled rows.',
      trained.plane.note,
      inputs.table.credit,
    ),
  };
  const lines = inputs.table.lines.filter((_, row) => labels[row] !== null);
  return { method, trained, picture, notices: byLine(model.notices, lines) };
}
