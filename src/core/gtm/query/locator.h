#pragma once

#include <memory>
#include <optional>

#include "core/gtm/design.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/em/scorer.h"
#include "core/gtm/model.h"
#include "core/gtm/query/placer.h"

namespace initlab {

// A map made ready for questions about rows. That costs far more than one row does, so it is worth keeping.
class Locator {
 public:
  explicit Locator(Gtm model);
  Locator(const Locator&) = delete;
  Locator& operator=(const Locator&) = delete;

  // Takes the model in place of its own, if they have the same density in their own space.
  bool adopt(Gtm& model);

  [[nodiscard]] const Gtm& model() const { return model_; }
  // Posteriors number the nodes as this does.
  [[nodiscard]] const Indices& activeNodes() const { return design_->activeNodes(); }
  Placer& placer() { return placer_ ? *placer_ : placer_.emplace(model_.sheet); }

  void forEachRow(const Observations& table, double cutoff, const Scorer::RowCallback& onRow) {
    scorer_.forEachRow(table, cutoff, onRow);
  }

 private:
  Gtm model_;
  std::unique_ptr<Design> design_;
  Scorer scorer_;
  std::optional<Placer> placer_;
};

}  // namespace initlab
