import type { Groups, HoldOutOptions, SplitReport } from '../folds/types.js';
import type {
  ArqueroTable,
  ArrowTable,
  EncodingOptions,
  Label,
  Matrix,
  Metric,
  ModelBase,
  ProgressOptions,
  SeedOptions,
  StopReason,
  TableOptions,
} from '../types.js';
import type {
  BASES,
  LATENT_SAMPLES,
  NOISE_FLOOR_KINDS,
  SHEET_STARTS,
  START_STAGES,
  STARTS,
  TOLERANCE_RULES,
} from './names.js';

export type LatentSample = (typeof LATENT_SAMPLES)[number];
/** A basis that a caller may ask for. */
export type Basis = Exclude<Gtm['basis'], 'spline'>;
export type GtmStart = (typeof STARTS)[number];
export type StartStage = (typeof START_STAGES)[number];

export interface Gtm extends ModelBase {
  kind: 'gtm';
  /** A `'neighbours'` sheet was fitted to a layout, and has islands in a sea. A `'flat'` one, the default, began as a plane or at random. */
  start?: (typeof SHEET_STARTS)[number];
  sample: LatentSample;
  /** For a regular sample: `[n]` or `[nx, ny]`. x is the slow index and rises; y is the fast one and falls. */
  grid?: number[];
  /** K × L. */
  latent: Matrix;
  /** M × L. */
  centres: Matrix;
  /** The default map has splines, whose centres are those of its latent points that lie near a row. */
  basis: (typeof BASES)[number];
  /** Null for the bases that have no width. */
  basisVariance: number | null;
  /**
   * (M + 1) × d, bias row last. Like `noiseVariance` and `prior`, in standardised units with `standardize`.
   * A neighbour map with a reduction has only `reducedWeights`.
   */
  weights?: Matrix;
  /** K × d: the latent points mapped to the table's own units. For a neighbour map, use `reconstruct(model, model.latent)`. */
  nodes?: Matrix;
  /** After a neighbour start: each node's share of the density, 0 between the islands. Otherwise they are equal. */
  mixing?: Float64Array;
  /** The q principal axes that a wide table was reduced to, and the variance of each direction that they leave out. */
  reduction?: { axes: Matrix; variance: number };
  /** With a reduction: (M + 1) × q. */
  reducedWeights?: Matrix;
  /** After a neighbour start: how likely the held-out rows were, from which `typicality` follows. */
  calibration?: {
    perFeature: number;
    heldOutScores: Float64Array;
    /** How the score is shifted and scaled for a row that lacks the category which begins at that feature. */
    missingCategories?: { feature: number; shift: number; scale: number }[];
  };
  /**
   * After a neighbour start, unless the table is wide: a Gaussian over the encoded rows, by which `fill` regresses a row's
   * gaps on its known cells. `covariance` is a lower triangle, and `quantiles` has 32 values for each of `fences`.
   * `locality`, from 0 to 1, says how much a row's neighbours add to the regression.
   */
  regression?: {
    rows: number;
    mean: Float64Array;
    covariance: Float64Array;
    quantiles: Float64Array;
    locality: number;
  };
  noiseVariance: number;
  /** Training never takes `noiseVariance` below this. */
  noiseFloor: number;
  /** A `'guard'`, the default, only keeps the density finite. A `'validated'` floor is what held-out rows showed. */
  noiseFloorKind?: (typeof NOISE_FLOOR_KINDS)[number];
  prior: number;
  mean: Float64Array;
  /** What each centred column is divided by: all ones without `standardize`. */
  scale: Float64Array;
  /** A node is left out of a row's sums if its term is below e^−cutoff of the row's largest. Default: 36. */
  cutoff?: number;
  /** Landscapes and class maps have this cutoff instead. Without it, every row counts at every node. */
  landscapeCutoff?: number;
  /** With a reduction: a row with gaps is scored exactly at this many of its likeliest nodes, and closely at the rest. Default: all. */
  exactNodes?: number;
  /** A row stays at its node if the sheet's squared slope there is under this share of the node's square. Default: 0. */
  leastSteepness?: number;
  /** This gives training its default `tolerance`. Default: `'fixed'`. */
  toleranceRule?: (typeof TOLERANCE_RULES)[number];
  /** From the last iteration of training. */
  logLikelihood?: number;
  /** The same, less the prior's penalty. The next iteration compares its own with it. */
  penalisedLikelihood?: number;
}

/** With `preview`: a fixed random sample of the rows, in rising order, and where they now lie. */
export interface Preview {
  rows?: Int32Array;
  positions?: Matrix;
}

export interface PreviewOptions {
  /** How many rows' positions the progress reports carry. Default: 0. */
  preview?: number;
}

export interface StartProgress extends Preview {
  /** Rises to 1. */
  done: number;
  /** The stage that has just been worked on. */
  stage: StartStage;
}

/** The settings of a neighbour start's t-SNE. */
export interface LayoutOptions {
  /** At most this many rows are laid out. Fewer are faster, and give a smaller, coarser map. Default: 20,000. */
  landmarks?: number;
  /** Each row's effective number of neighbours. Default: 20, falling past a few thousand landmarks. */
  perplexity?: number;
  /** Raising it tightens the islands and widens the sea. Default: 1.35, falling towards 1 likewise. */
  exaggeration?: number;
}

export interface InitGtmOptions extends PreviewOptions, EncodingOptions, SeedOptions {
  /** Rows that are equal in it are held out together, so that `typicality` is true of new groups. It is never a feature. */
  groups?: Groups | false;
  /** Default: `'regular'`. */
  sample?: LatentSample;
  /** For a regular sample, `[n]` or `[nx, ny]`; otherwise a count. */
  latent?: number | readonly number[];
  centres?: number | readonly number[];
  /** Default: 2, or 1 if the rows lie on a line. */
  latentDim?: number;
  /** Default: `'gaussian'`, or splines for a neighbour start whose sheet is left to it. */
  basis?: Basis;
  /** Scales the basis variance. Default: 1. */
  width?: number;
  /** The weight penalty α. The default is relative to the data's variance, or 0 for splines. */
  prior?: number;
  /** Default: `'neighbours'`, or `'pca'` if any option above but `prior` is given, or the rows lie on a line. */
  start?: GtmStart;
  /** Asks for a neighbour start. */
  layout?: LayoutOptions;
  /** How many principal axes to work in. `'auto'`, the default, is 40 for a neighbour start on over 64 features. */
  reduce?: 'auto' | number | false;
  /** Return `false` to cut the start short. */
  onStartProgress?: (progress: StartProgress) => unknown;
  /** `'cosine'` scales each row to length 1 first, as suits embeddings. Default: `'euclidean'`. */
  metric?: Metric;
}

export interface GtmProgress extends Preview {
  /** Counts from 1 in each call. */
  iteration: number;
  logLikelihood: number;
}

export interface TrainGtmOptions extends TableOptions, PreviewOptions, ProgressOptions<GtmProgress> {
  /** Default: 200. */
  maxIterations?: number;
  /** Stop when the penalised mean log-likelihood changes by less; 0 never stops early.
   * Default: 1e-4, or with the `'scaled'` rule of a neighbour start 0.01 for each dimension that the map works in.
   * Such a map also stops by default once an M-step itself gains less than that.
   */
  tolerance?: number;
}

export interface FitGtmOptions extends InitGtmOptions, TrainGtmOptions {}

export interface GtmTraining {
  model: Gtm;
  stopReason: StopReason;
  iterations: number;
  /** The mean per row, for the model that each iteration began with. */
  logLikelihood: number[];
}

export interface AsTable {
  /** Gives columns and levels, in place of a matrix of features. */
  as: 'table';
}

/** A table in the form that it came in. That of a library comes back as an object of columns. */
export type FilledTable<Given> = Given extends ArrowTable | ArqueroTable
  ? Record<string, ArrayLike<unknown>>
  : Given;

export interface Projection {
  /** The point of the sheet that is nearest to each row. These are what to plot. */
  positions: Matrix;
  /** Each row's posterior mean on the map. */
  means: Matrix;
  /** Each row's most responsible latent point. */
  modes: Matrix;
  /** Its row in `latent` and `nodes`. */
  nodeIndices: Int32Array;
  logDensity: Float64Array;
  /** After a neighbour start: the share of new rows from the same source that are less likely. Near 0 is an outlier, and a row with no known cell has 0. */
  typicality?: Float64Array;
}

/** How well the map predicts held-out rows, beside always guessing alike. It has no `split` if each row was left out in turn. */
export interface Validation extends Partial<SplitReport> {
  /** For numbers, the root mean square error; for classes, the share that are wrong. */
  error: number;
  /** The same, when always guessing the mean or the commonest class. */
  baseline: number;
  /** How many rows were held out: at most 2,000. */
  rows: number;
  /** The map's own column that gives the answers away, if there is one. `rows` is then 0, and `error` is `baseline`. */
  leakedBy?: string | number;
}

export interface PaintOptions extends TableOptions, HoldOutOptions {}

export interface Landscape {
  kind: 'landscape';
  /** A checksum of the map that it was painted over. `predict` refuses any other. */
  map: number;
  /** Per node: the mean of the values, weighted by responsibility. */
  values: Float64Array;
  /** Per node: the sum of its responsibilities. */
  mass: Float64Array;
  /** Per node: the standard deviation of the values, widened by the typical error of a prediction. */
  spreads: Float64Array;
  /** `predict` weighs a node by its responsibility to the power 1 / `temperature`, so that a noisy column is read from more nodes. */
  temperature: number;
  /** What `predict` multiplies a row's spread by, so that two thirds of values lie within one deviation. */
  calibration: number;
  validation: Validation;
}

export interface ClassMap<L extends Label = Label> {
  kind: 'classMap';
  /** As in a landscape. */
  map: number;
  classes: L[];
  /** One row per node, one column per class. */
  probabilities: Matrix;
  mass: Float64Array;
  /** As in a landscape. */
  temperature: number;
  /** `predict` divides this share of each row's probability evenly among the classes, so that it is never too sure. */
  labelSmoothing: number;
  validation: Validation;
}

export interface ValuePrediction {
  values: Float64Array;
  /** About two thirds of the true values lie within one of these. */
  deviations: Float64Array;
  /** Whether each row has no known cell. Its prediction is then only the map's average. */
  unknown: boolean[];
}

export interface ClassPrediction<L extends Label = Label> {
  labels: L[];
  /** One column for each of the class map's `classes`. */
  probabilities: Matrix;
  /** As for values. */
  unknown: boolean[];
}
