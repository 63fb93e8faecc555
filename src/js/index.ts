import { type Lab, labMethods } from './lab.js';
import { loaderOf } from './load.js';

export { type ErrorCode, InitlabError, type TableFault } from './errors.js';
export type { Groups, HoldOutOptions, Split, SplitReport } from './folds/types.js';
export type * from './gtm/analysis/types.js';
export type * from './gtm/types.js';
export type { Lab, Model } from './lab.js';
export { type Layer, toLayers } from './layers.js';
export { type FromLayersOptions, fromLayers, type GivenLayer } from './network/from-layers.js';
export type * from './network/types.js';
export { type Box, boundary, type Point } from './perceptron/boundary.js';
export type * from './perceptron/types.js';
export type * from './predictor/types.js';
export { toRows } from './rows.js';
export { hasIdName } from './schema/ids.js';
export { columnTask } from './schema/task.js';
export type * from './schema/types.js';
export { restore, type Storable, save } from './storage/kinds.js';
export { cellAt, toColumn } from './table/column.js';
export { readDate, writeDate } from './table/dates.js';
export { levelFinder } from './table/levels.js';
export { type NumberReadings, readNumber } from './table/numerals.js';
export { toColumns } from './table/to-columns.js';
export type * from './types.js';

/** Starts the WebAssembly. Calls without `wasm` share one instance, so call it wherever you need it. */
export const load = /* @__PURE__ */ loaderOf<Lab>(labMethods);
