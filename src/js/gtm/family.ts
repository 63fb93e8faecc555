import type { Family, Methods } from '../family.js';
import { explain } from './analysis/explain.js';
import { islands } from './analysis/islands.js';
import type { AnalysisNative } from './analysis/native.js';
import { outliers } from './analysis/outliers.js';
import { similar } from './analysis/similar.js';
import { fitGtm, initGtm, trainGtm } from './fit.js';
import type { GtmLab } from './lab.js';
import { gtmModel } from './model.js';
import type { GtmNative } from './native.js';
import { pca } from './pca.js';
import { classMap, landscape, predict } from './predict.js';
import { basis, fill, magnification, project, reconstruct, responsibilities, sample } from './query.js';
import type { Gtm } from './types.js';

const methods: Methods<
  Omit<GtmLab<'here'>, 'predict' | 'fill' | 'reconstruct'>,
  GtmNative & AnalysisNative
> = {
  pca,
  initGtm,
  trainGtm,
  fitGtm,
  project,
  responsibilities,
  basis,
  magnification,
  sample,
  landscape,
  classMap,
  islands,
  explain,
  similar,
  outliers,
};

export const gtmFamily: Family<Gtm, GtmNative & AnalysisNative> = {
  kind: 'gtm',
  checkModel: gtmModel,
  featureCount: (model) => model.mean.length,
  // The last three have overloads, whose results no one type describes.
  methods: { ...methods, predict, fill, reconstruct },
};
