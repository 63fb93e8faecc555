// A map made ready to locate rows: it owns a model together with its design, its scorer and its placer.
// Making those costs far more than one row does, so a locator is worth keeping between queries.

#pragma once

#include <memory>
#include <optional>

#include "core/gtm/design.h"
#include "core/gtm/em/observations.h"
#include "core/gtm/em/scorer.h"
#include "core/gtm/model.h"
#include "core/gtm/query/placer.h"

namespace initlab {

class Locator {
 public:
  explicit Locator(Gtm model);
  Locator(const Locator&) = delete;
  Locator& operator=(const Locator&) = delete;

  // Moves the model in, in place of its own, if the two have the same density in their own space. Says
  // whether it did.
  bool adopt(Gtm& model);

  [[nodiscard]] const Gtm& model() const { return model_; }
  // A posterior's node k is the latent point activeNodes()[k].
  [[nodiscard]] const Indices& activeNodes() const { return design_->activeNodes(); }
  // Gives the latent point from which a row is placed. A sheet of splines has detail that the noise blurs, so
  // there it is the nearest node, whatever its mixing proportion. Elsewhere it is the likeliest.
  [[nodiscard]] int firstNodeOf(const ScoredRow& row) const;
  Placer& placer() { return placer_ ? *placer_ : placer_.emplace(model_.sheet); }

  // Nodes that score `cutoff` or more below a row's best are left out of its posterior.
  void forEachRow(const Observations& table, double cutoff, const Scorer::RowCallback& onRow) {
    scorer_.forEachRow(table, cutoff, onRow);
  }

 private:
  Gtm model_;
  std::unique_ptr<Design> design_;
  Scorer scorer_;
  // Made when it is first needed.
  std::optional<Placer> placer_;
};

}  // namespace initlab
