// Brings a map that was stored in an earlier format up to date. The fields have not been checked yet.

import { isRecord } from '../input/checks.js';

type Fields = Record<string, unknown>;

// These are the cutoffs that version 2 implied. They belong to that format, and must not follow the core's.
const CUTOFF = 36;
const REDUCED_CUTOFF = 20;

function withHeldOutScores(ordinary: unknown): unknown {
  return isRecord(ordinary)
    ? { perFeature: ordinary.perFeature, heldOutScores: ordinary.standings }
    : ordinary;
}

/**
 * Version 2 implied by `mixing` and `reduction` the choices that have fields of their own. Any other map, as are
 * all those of version 1, has the default for each. Version 2 also kept the nodes of some neighbour maps, and the
 * `weights` that follow from their reduced ones.
 */
export function gtmFromVersion2(stored: Fields): Fields {
  const model = { ...stored };
  if (model.reduction) model.cutoff = REDUCED_CUTOFF;
  if (model.ordinary) model.ordinary = withHeldOutScores(model.ordinary);
  if (!model.mixing) return model;

  model.landscapeCutoff = model.cutoff ?? CUTOFF;
  model.noiseFloorKind = 'validated';
  model.toleranceRule = 'scaled';
  delete model.nodes;
  if (model.reduction) delete model.weights;
  return model;
}

function withScale(category: unknown): unknown {
  return isRecord(category) ? { ...category, scale: category.spread } : category;
}

function calibrationOf(ordinary: unknown): unknown {
  if (!isRecord(ordinary) || !Array.isArray(ordinary.missingCategories)) return ordinary;
  return { ...ordinary, missingCategories: ordinary.missingCategories.map(withScale) };
}

/** Version 3 used only this share of a regression's locality. */
const SHARE_OF_LOCALITY = 0.7;

function withLocalityAsUsed(regression: unknown): unknown {
  if (!isRecord(regression) || typeof regression.locality !== 'number') return regression;
  return { ...regression, locality: Math.min(SHARE_OF_LOCALITY * regression.locality, 1) };
}

/** Up to version 3, only `mixing` told of a neighbour start, and the calibration had another name. */
export function gtmFromVersion3(stored: Fields): Fields {
  const start = stored.mixing ? 'neighbours' : undefined;
  return {
    ...stored,
    start,
    calibration: calibrationOf(stored.ordinary),
    regression: withLocalityAsUsed(stored.regression),
  };
}

/** For a landscape or a class map, of which two fields had other names. */
export function paintedFromVersion3(stored: Fields): Fields {
  return { ...stored, temperature: stored.softness, labelSmoothing: stored.doubt };
}
