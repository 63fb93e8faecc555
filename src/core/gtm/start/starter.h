// Makes a new map from a table, a stage at a time, so that the caller can report progress or stop. After
// fitting the encoder it either lays a flat sheet (flat_start.h), or runs the stages of the neighbour start:
//
//   sample → landmarks → affinities and unfolding → layout → sheet_fit
//
// Each stage is a plain function over plain data, in the file of its name. This class only holds that data.

#pragma once

#include <optional>

#include "core/eigen.h"
#include "core/gtm/model.h"
#include "core/gtm/options.h"
#include "core/gtm/preview.h"
#include "core/gtm/start/landmarks.h"
#include "core/gtm/start/layout.h"
#include "core/gtm/start/sample.h"

namespace initlab {

enum class StartStage { kReduce, kLandmarks, kLayout, kSheet };

struct StartProgress {
  // The share of the work that is done, which rises to 1.
  double done = 0;
  // The stage that the step worked on.
  StartStage stage = StartStage::kReduce;
  Preview preview;
};

class GtmStarter {
 public:
  // x must outlive the starter.
  GtmStarter(const Matrix& x, GtmOptions options);
  GtmStarter(const GtmStarter&) = delete;
  GtmStarter& operator=(const GtmStarter&) = delete;

  // Gives nothing once the start is made.
  std::optional<StartProgress> step();
  // A start that was stopped is finished from its layout as that stands.
  Gtm result();

 private:
  // Gives false, and leaves the model as it was, if the start is to be flat.
  bool sampleForNeighbours();
  void chooseAndArrangeLandmarks();
  StartProgress reportLayout(StartStage stage);
  void fitSheet();

  const Matrix& x_;
  GtmOptions options_;
  Gtm model_;
  // The standard deviation of each encoded feature.
  Row deviation_;
  bool hasGaps_ = false;
  std::optional<Index> askedDimensions_;
  std::optional<StartStage> next_ = StartStage::kReduce;

  // The rest belongs to a neighbour start.
  bool usesNeighbours_ = false;
  Index dimensions_ = 0;
  Sample sample_;
  Landmarks landmarks_;
  Layout layout_;
  // A previewed row is shown where its nearest landmark is.
  Indices previewRows_;
  Indices previewLandmarks_;
};

}  // namespace initlab
