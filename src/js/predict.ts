// The entry `initlab/predict`: a saved predictor's answers, over a module that can fit nothing.

import { loaderOf } from './load.js';
import { contributions } from './predictor/explain.js';
import type { PredictorLab } from './predictor/lab.js';
import { predict } from './predictor/predict.js';

export { type ErrorCode, InitlabError, type TableFault } from './errors.js';
export type * from './predictor/types.js';
export { toRows } from './rows.js';
export type * from './schema/types.js';
export { restorePredictor as restore } from './storage/predictor.js';
export type * from './types.js';

export interface PredictLab extends Pick<PredictorLab<'here'>, 'predict' | 'contributions'> {}

/** Starts the WebAssembly. Calls without `wasm` share one instance, so call it wherever you need it. */
export const load = /* @__PURE__ */ loaderOf<PredictLab>({ predict, contributions });
