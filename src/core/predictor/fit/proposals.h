// Draws hidden units on the bisectors of pairs of rows, as in Bolager, Burak, Datar, Sun and Dietrich,
// "Sampling weights of deep neural networks", NeurIPS 2023. One row of a pair is fitted badly, and the target
// changes steeply towards the other.

#pragma once

#include <optional>
#include <vector>

#include "core/predictor/fit/row_sample.h"
#include "core/predictor/fit/units.h"

namespace initlab {

// Draws places in proportion to their weights, in constant time. Some weight must be positive.
class Urn {
 public:
  Urn(const Row& weights, Random& random);

  int draw(Random& random) const { return tickets_[random.below(std::ssize(tickets_))]; }

 private:
  std::vector<int> tickets_;
};

class UnitProposer {
 public:
  // Some row must have a misfit, and some feature relevance.
  UnitProposer(const RowSample& sample, const Row& relevance, Random& random);

  // A rule is one of the `earlier` units with one more cut. Gives nothing if there is no such
  // unit, or if the pair is equal in the features that were drawn.
  std::optional<Unit> draw(int kind, const std::vector<Unit>& earlier);
  // The unit with a small random change.
  Unit perturb(Unit unit);

 private:
  Index steepestPartner(Index p);
  const Unit* drawParent(const std::vector<Unit>& earlier);
  std::vector<int> differingFeatures(Index p, Index q, Index most);
  Unit kinkBetween(Index p, Index q, const std::vector<int>& features);
  void addCut(Unit& unit, Index p, Index q, int feature);

  const Examples& examples_;
  Random& random_;
  // The root of each feature's relevance, by which it is stretched in every distance and direction.
  Row stretches_;
  Urn rows_;
  Urn features_;
  // Each row's place, for the distances between rows.
  Matrix places_;
};

}  // namespace initlab
