import type { FitGtmOptions, Gtm, GtmStart } from 'initlab';
import type { FittedMap } from '../inputs.js';
import type { Job } from '../ui/activity.js';

type Rows = Omit<FittedMap, 'model'>;

function optionsFor({ featureSet }: Rows, { signal, report }: Job): FitGtmOptions & { signal: AbortSignal } {
  return {
    ...featureSet.options,
    signal,
    onStartProgress: ({ done }) => report('Laying the first sheet…', done),
  };
}

export async function initMap(rows: Rows, job: Job): Promise<Gtm> {
  return (await job.lab()).initGtm(rows.records, optionsFor(rows, job));
}

export async function fitMap(rows: Rows, job: Job, start?: GtmStart): Promise<Gtm> {
  const lab = await job.lab();
  const { model } = await lab.fitGtm(rows.records, {
    ...optionsFor(rows, job),
    start,
    onProgress: ({ iteration }) => job.report(`Training the map, step ${iteration}`),
  });
  return model;
}
