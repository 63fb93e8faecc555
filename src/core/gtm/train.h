// Trains a map by EM (Bishop, Svensén and Williams, 1998; Netlab's gtmem), an iteration at a time, so that
// the caller can report progress or stop. The two steps are in the folder `em`.

#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/eigen.h"
#include "core/gtm/design.h"
#include "core/gtm/em/expectation.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/model.h"
#include "core/gtm/preview.h"
#include "core/stop_reason.h"

namespace initlab {

struct GtmRule {
  Count maxIterations = 200;
  // Training has converged when the penalised log-likelihood for each row changes by less than this. By
  // default the model's own rule gives it.
  std::optional<double> tolerance;
  // Progress reports show where this many rows lie.
  Count preview = 0;
  Index blockRows = kBlockRows;
};

struct GtmProgress {
  Count iteration = 0;
  double logLikelihood = 0;
  Preview preview;
};

struct GtmTraining {
  Gtm model;
  StopReason stopReason = StopReason::kStopped;
  Count iterations = 0;
  // Each iteration has the mean over the rows, for the model that it began with.
  std::vector<double> logLikelihood;
};

class GtmTrainer {
 public:
  GtmTrainer(Gtm model, Matrix x, const GtmRule& rule);

  // Gives nothing once training has ended.
  std::optional<GtmProgress> step();
  [[nodiscard]] GtmTraining result() const;

 private:
  [[nodiscard]] StopReason stopReason() const;
  // Moves the whole sheet to the rows, if that explains them better. Says whether it did.
  bool translate(const Expectation& before);
  // Makes the M-step, and says whether it gained too little to go on.
  bool maximizeAndJudge(const Expectation& expectation);

  Count maxIterations_;
  double tolerance_;
  // Whether training also ends when an M-step itself gains less than the tolerance.
  bool judgesSteps_;
  GtmTraining run_;
  Indices previewRows_;
  Matrix previewTable_;
  Observations table_;
  std::unique_ptr<Design> design_;
  bool converged_ = false;
};

}  // namespace initlab
