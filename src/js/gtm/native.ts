// The functions of src/bindings/gtm.cpp and pca.cpp.

import type { CoreHoldOut } from '../folds/options.js';
import type { Split } from '../folds/types.js';
import type { Reply, Trainer } from '../reply.js';
import type { CoreEncoderOptions, NativeTable } from '../table/native.js';
import type { EncodingOptions, Matrix, Pca, PcaOptions } from '../types.js';
import type {
  ClassMap,
  Gtm,
  GtmProgress,
  GtmTraining,
  InitGtmOptions,
  Landscape,
  LayoutOptions,
  Projection,
  StartProgress,
  TrainGtmOptions,
  ValuePrediction,
} from './types.js';

export type CorePcaOptions = PcaOptions;
export type CoreNeighbourStartOptions = LayoutOptions;
export interface CoreGtmOptions
  extends Omit<InitGtmOptions, keyof EncodingOptions | 'metric' | 'onStartProgress' | 'layout' | 'groups'> {
  groups?: Int32Array;
  latent?: readonly number[];
  centres?: readonly number[];
  /** Missing for `'auto'`, and 0 for `false`. */
  reduce?: number;
  seed: number;
  neighbours?: CoreNeighbourStartOptions;
}
export type CoreGtmRule = Omit<TrainGtmOptions, 'columns' | 'onProgress'>;

type FromCore<Model> = Omit<Model, 'kind' | 'columns' | 'basisVariance'> & { basisVariance?: number };
type CoreGtmTraining = Omit<GtmTraining, 'model'> & { model: FromCore<Gtm> };

type Painted<Result> = Omit<Result, 'kind' | 'map' | 'classes'> & { validation: { split: Split } };

export interface GtmNative {
  pca(x: NativeTable, options: CorePcaOptions): Reply<Pca>;
  gtmStarter(
    x: NativeTable,
    options: CoreGtmOptions & CoreEncoderOptions,
  ): Reply<Trainer<StartProgress, FromCore<Gtm>>>;
  gtmTrainer(model: Gtm, x: NativeTable, rule: CoreGtmRule): Reply<Trainer<GtmProgress, CoreGtmTraining>>;
  netlabFields(model: Gtm): Reply<{ weights: Matrix; nodes: Matrix }>;
  project(model: Gtm, x: NativeTable): Reply<Projection>;
  responsibilities(model: Gtm, x: NativeTable): Reply<Matrix>;
  fill(model: Gtm, x: NativeTable): Reply<Matrix>;
  landscape(
    model: Gtm,
    x: NativeTable,
    rows: Int32Array,
    values: Float64Array,
    holdOut: CoreHoldOut,
  ): Reply<Painted<Landscape>>;
  classMap(
    model: Gtm,
    x: NativeTable,
    rows: Int32Array,
    labels: Int32Array,
    holdOut: CoreHoldOut,
  ): Reply<Painted<ClassMap>>;
  predictValues(
    model: Gtm,
    x: NativeTable,
    landscape: Pick<Landscape, 'values' | 'spreads' | 'temperature' | 'calibration'>,
  ): Reply<Omit<ValuePrediction, 'unknown'> & { unknown: Int32Array }>;
  predictClasses(
    model: Gtm,
    x: NativeTable,
    classMap: Pick<ClassMap, 'probabilities' | 'temperature' | 'labelSmoothing'>,
  ): Reply<{ probabilities: Matrix; unknown: Int32Array }>;
  basis(model: Gtm, points: NativeTable): Reply<Matrix>;
  reconstruct(model: Gtm, points: NativeTable): Reply<Matrix>;
  magnification(model: Gtm, points: NativeTable): Reply<Float64Array>;
  sample(model: Gtm, count: number, seed: number): Reply<Matrix>;
}
