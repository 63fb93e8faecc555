import type { ClassMap, Gtm } from '../gtm/types.js';
import type { Lab } from '../lab.js';
import type {
  InitPerceptronOptions,
  Perceptron,
  PerceptronFromOptions,
  PerceptronTraining,
  TrainPerceptronOptions,
} from '../perceptron/types.js';
import type { Label, LoadOptions, Matrix, Table, TableOptions } from '../types.js';

export interface WorkerOptions extends LoadOptions {
  /** Where you serve `dist/initlab-thread.js`, if your bundler and security policy leave no other way. */
  threadUrl?: string | URL;
}

export interface AbortOptions {
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** For a method whose last parameter is its options. */
type OffThread<Method extends (...args: never[]) => unknown> =
  Required<Parameters<Method>> extends [...infer Leading, infer Options]
    ? (...args: [...Leading, options?: Options & AbortOptions]) => Promise<ReturnType<Method>>
    : never;

type WithOptions =
  | 'score'
  | 'compareInitializers'
  | 'pca'
  | 'initGtm'
  | 'trainGtm'
  | 'fitGtm'
  | 'project'
  | 'responsibilities'
  | 'sample'
  | 'landscape';

/** The methods of `Lab`, run off the main thread. Each takes a `signal` in its last argument. */
export interface WorkerLab extends Readonly<{ [Name in WithOptions]: OffThread<Lab[Name]> }> {
  initializeWeights(
    data: Table,
    targets: ArrayLike<number>,
    method: 1 | 2 | 3,
    seed?: number,
    options?: AbortOptions,
  ): Promise<Float64Array>;
  initPerceptron<L extends Label>(
    x: Table,
    labels: ArrayLike<L>,
    options?: InitPerceptronOptions & AbortOptions,
  ): Promise<Perceptron<L>>;
  perceptronFrom<L extends Label = number>(
    weights: ArrayLike<number> | Table,
    options?: PerceptronFromOptions<L> & AbortOptions,
  ): Promise<Perceptron<L>>;
  trainPerceptron<L extends Label>(
    model: Perceptron<L>,
    x: Table,
    labels: ArrayLike<L>,
    options?: TrainPerceptronOptions & AbortOptions,
  ): Promise<PerceptronTraining<L>>;
  classify<L extends Label>(
    model: Perceptron<L>,
    x: Table,
    options?: TableOptions & AbortOptions,
  ): Promise<L[]>;
  basis(model: Gtm, latentPoints?: Table, options?: AbortOptions): Promise<Matrix>;
  reconstruct(model: Gtm, latentPoints: Table, options?: AbortOptions): Promise<Matrix>;
  magnification(model: Gtm, latentPoints?: Table, options?: AbortOptions): Promise<Float64Array>;
  classMap<L extends Label>(
    model: Gtm,
    x: Table,
    labels: ArrayLike<L>,
    options?: TableOptions & AbortOptions,
  ): Promise<ClassMap<L>>;
  /** Ends the thread. Unfinished and later calls reject with the code `'terminated'`. */
  terminate(): void;
}
