#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/eigen.h"
#include "core/gtm/design.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/model.h"
#include "core/gtm/preview.h"
#include "core/stop_reason.h"

namespace initlab {

struct GtmRule {
  Count maxIterations = 200;
  std::optional<double> tolerance;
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
  std::vector<double> logLikelihood;
};

// Trains an iteration at a time, so that the caller can report progress or stop.
class GtmTrainer {
 public:
  GtmTrainer(Gtm model, Matrix x, const GtmRule& rule);

  // Gives nothing once training has ended.
  std::optional<GtmProgress> step();
  [[nodiscard]] GtmTraining result() const;

 private:
  [[nodiscard]] StopReason stopReason() const;

  Count maxIterations_;
  double tolerance_;
  GtmTraining run_;
  Indices previewRows_;
  Matrix previewTable_;
  Observations table_;
  std::unique_ptr<Design> design_;
  std::vector<int> nearest_;
  bool converged_ = false;
};

}  // namespace initlab
