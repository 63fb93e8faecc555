// The rows that a sheet was fitted to always look too close to it. So it is fitted again without some, and
// those held-out rows give its noise variance and its calibration. The layout is not made again.

#pragma once

#include <optional>
#include <vector>

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/gtm/start/landmarks.h"
#include "core/gtm/start/sample.h"

namespace initlab {

struct HoldOutOptions {
  // A fold holds out at most this many rows, which bounds a long table's time and its saved scores. Raising
  // it lets `typicality` resolve rows that are rarer than one in so many.
  Index mostRowsPerFold = 800;
  // Folds are added until they hold out this many, which gives the noise within a few percent. Raising it
  // steadies a short table's `typicality`, and fits its sheet more often.
  Index leastRows = 300;
};

struct SheetFold {
  // For each sampled row, the index of its landmark, or kUnassigned if it is held out.
  Indices assignments;
  // The held-out rows, in the user's columns.
  Matrix heldOut;
  // For a reduced model, axes that have not seen those rows either.
  std::optional<Reduction> reduction;
  // The sampled rows along those axes, or nothing if the axes are the model's own.
  Matrix points;
};

// A row's copies are held out with it. The reductions of all folds get the same variance: what their
// held-out rows lose.
std::vector<SheetFold> makeFolds(const Gtm& model, const Matrix& x, const Sample& sample,
                                 const Landmarks& landmarks, const HoldOutOptions& options = {});

struct ValidationOptions {
  // The search for the noise variance begins at the first, and stays below the second.
  double firstVariance;
  double mostVariance;
  // It ends when the variance changes by less than this share, which is within its sampling error. A table of
  // two columns needs several steps, and others one. Raising it saves E-steps, and is less exact.
  double tolerance = 0.03;
  // A category that has this share of the features is hidden in the held-out rows, to measure how their
  // density changes without it. Otherwise a third of the rows that lack it would be in the least typical
  // twentieth. Raising it measures fewer, and so at most ten are.
  double leastCategoryShare = 0.1;
};

struct HeldOutFit {
  double noiseVariance = 0;
  Calibration calibration;
};

// Each model has been fitted without the rows that its fold holds out.
HeldOutFit validate(std::vector<Gtm> models, const std::vector<SheetFold>& folds,
                    const ValidationOptions& options);

}  // namespace initlab
