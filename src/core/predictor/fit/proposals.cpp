#include "core/predictor/fit/proposals.h"

#include <algorithm>
#include <cmath>

namespace initlab {
namespace {

// An urn holds each share to about one part in this many.
constexpr double kTickets = 4'096;

// Scales a kink so that its factors have a length of 1, and turns it so that it is flat at the table's
// centre.
void normalise(Unit& kink) {
  double squares = 0;
  for (const Term& term : kink.terms) squares += static_cast<double>(term.factor) * term.factor;
  const double divisor = std::copysign(std::sqrt(squares), -kink.bias);
  for (Term& term : kink.terms) term.factor = static_cast<float>(term.factor / divisor);
  kink.bias = static_cast<float>(kink.bias / divisor);
}

}  // namespace

// The tickets are dealt by systematic sampling.
Urn::Urn(const Row& weights, Random& random) {
  const double sum = weights.sum();
  double due = random.uniform();
  for (int at = 0; at < weights.size(); ++at) {
    due += kTickets * (weights[at] / sum);
    const auto dealt = static_cast<size_t>(due);
    tickets_.insert(tickets_.end(), dealt, at);
    due -= static_cast<double>(dealt);
  }
}

UnitProposer::UnitProposer(const RowSample& sample, const Row& relevance, Random& random)
    : examples_(sample.examples),
      random_(random),
      stretches_(relevance.cwiseSqrt()),
      rows_(sample.misfits, random),
      features_(relevance, random),
      places_(examples_.rows(), std::min(examples_.features, featuresDrawn(kUnitKinds - 1))) {
  // In a table that is wider than any unit, a few features that are drawn by relevance stand for all.
  const bool areDrawn = places_.cols() < examples_.features;
  for (Index at = 0; at < places_.cols(); ++at) {
    const Index j = areDrawn ? features_.draw(random) : at;
    const double stretch = areDrawn ? 1 : stretches_[j];
    for (Index i = 0; i < places_.rows(); ++i) places_(i, at) = stretch * examples_.cell(i, j);
  }
}

// Of log₂ n random rows, the one towards which the target changes fastest. With a random partner, a wide
// table errs a sixth more.
Index UnitProposer::steepestPartner(Index p) {
  Index best = p;
  double steepest = -1;
  for (Index left = examples_.rows(); left > 0; left /= 2) {
    const Index q = random_.below(examples_.rows());
    const double difference = examples_.targets[p] - examples_.targets[q];
    const double squaredRise = examples_.classes > 0 && difference != 0 ? 1 : difference * difference;
    const double squaredRun = (places_.row(p) - places_.row(q)).squaredNorm();
    if (squaredRun == 0 || squaredRise <= steepest * squaredRun) continue;
    steepest = squaredRise / squaredRun;
    best = q;
  }
  return best;
}

// Takes the first step or rule from a random hidden unit on.
const Unit* UnitProposer::drawParent(const std::vector<Unit>& earlier) {
  const auto first = std::ranges::partition_point(earlier, [](const Unit& unit) { return !unit.isHidden(); });
  const Index count = earlier.end() - first;
  if (count == 0) return nullptr;
  const Index start = random_.below(count);
  for (Index passed = 0; passed < count; ++passed) {
    const Unit& unit = first[(start + passed) % count];
    if (!isKink(unit.kind)) return &unit;
  }
  return nullptr;
}

// Draws by relevance, and passes over repeats and features in which the rows are equal. It gives up after
// twice as many draws as it wants features.
std::vector<int> UnitProposer::differingFeatures(Index p, Index q, Index most) {
  std::vector<int> drawn;
  most = std::min(most, examples_.features);
  drawn.reserve(most);
  for (Index draws = 0; draws < 2 * most && std::ssize(drawn) < most; ++draws) {
    const int j = features_.draw(random_);
    if (examples_.cell(p, j) != examples_.cell(q, j) && std::ranges::count(drawn, j) == 0) drawn.push_back(j);
  }
  return drawn;
}

Unit UnitProposer::kinkBetween(Index p, Index q, const std::vector<int>& features) {
  Unit kink;
  kink.terms.reserve(features.size());
  for (const int j : features) {
    const float atP = examples_.cell(p, j);
    const float atQ = examples_.cell(q, j);
    const auto factor = static_cast<float>((atP - atQ) * stretches_[j]);
    kink.terms.push_back({j, factor});
    kink.bias -= factor * (atP + atQ) / 2;
  }
  normalise(kink);
  return kink;
}

// The unit's cuts are turned to spare row p. The new one lies halfway to q, and is as wide as a random part
// of the way, more often a small one.
void UnitProposer::addCut(Unit& unit, Index p, Index q, int feature) {
  for (Cut& cut : unit.cuts) {
    if (cut.slope * (examples_.cell(p, cut.feature) - cut.threshold) > 0) cut.slope = -cut.slope;
  }
  const float atP = examples_.cell(p, feature);
  const float atQ = examples_.cell(q, feature);
  const double root = 1 - random_.uniform();
  const double width = (atQ - atP) * root * root;
  unit.cuts.push_back({feature, (atP + atQ) / 2, limitedSlope(1 / width)});
}

std::optional<Unit> UnitProposer::draw(int kind, const std::vector<Unit>& earlier) {
  const Index p = rows_.draw(random_);
  const Index q = steepestPartner(p);
  const std::vector<int> features = differingFeatures(p, q, featuresDrawn(kind));
  if (features.empty()) return std::nullopt;

  Unit unit = isKink(kind) ? kinkBetween(p, q, features) : Unit{.bias = 1};
  if (kind == kRuleKind) {
    const Unit* parent = drawParent(earlier);
    if (!parent) return std::nullopt;
    unit = *parent;
  }
  if (!isKink(kind)) addCut(unit, p, q, features.front());
  unit.kind = kind;
  return unit;
}

// One cut moves by about half its width, and grows softer or sharper. A kink turns and moves by a step of
// random length, up to about 1.
Unit UnitProposer::perturb(Unit unit) {
  if (!unit.cuts.empty()) {
    Cut& cut = unit.cuts[random_.below(std::ssize(unit.cuts))];
    cut.threshold += static_cast<float>(random_.normal() / cut.slope / 2);
    cut.slope = limitedSlope(cut.slope * std::exp(random_.normal()));
    return unit;
  }
  const double step = random_.uniform() / std::sqrt(static_cast<double>(unit.terms.size() + 1));
  for (Term& term : unit.terms)
    term.factor += static_cast<float>(step * stretches_[term.strip] * random_.normal());
  unit.bias += static_cast<float>(step * random_.normal());
  normalise(unit);
  return unit;
}

}  // namespace initlab
