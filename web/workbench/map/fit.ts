import type { FitGtmOptions, Gtm, GtmStart } from 'initlab';
import type { FeatureSet } from '../inputs.js';
import { dataFor } from '../open/open-table.js';
import type { ModelData } from '../table/model-data.js';
import type { Job } from '../ui/activity.js';

export interface MapData extends ModelData {
  featureSet: FeatureSet;
  /** The column of subjects, which the explorer's fit needs so that typicality is true of new subjects. */
  groups?: string;
}

/** A map, and what it was fitted to. */
export interface FittedMap extends MapData {
  model: Gtm;
}

export async function mapDataFor(featureSet: FeatureSet): Promise<MapData> {
  const data = await dataFor(featureSet.table, featureSet.features);
  return { ...data, featureSet };
}

function optionsFor(
  { options }: FeatureSet,
  { signal, report }: Job,
): FitGtmOptions & { signal: AbortSignal } {
  return { ...options, signal, onStartProgress: ({ done }) => report('Finding rows that are alike…', done) };
}

export async function initMap({ x, featureSet }: MapData, job: Job): Promise<Gtm> {
  const lab = await job.lab();
  return lab.initGtm(x, optionsFor(featureSet, job));
}

export async function fitMap({ x, featureSet }: MapData, job: Job, start?: GtmStart): Promise<Gtm> {
  const lab = await job.lab();
  const { model } = await lab.fitGtm(x, {
    ...optionsFor(featureSet, job),
    start,
    onProgress: ({ iteration }) => job.report(`Drawing the map, step ${iteration}`),
  });
  return model;
}
