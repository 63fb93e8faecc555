#include "core/predictor/fit/sampling.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/predictor/fit/proposals.h"

namespace initlab {
namespace {

// A unit is the best of this many draws. It is then perturbed as many times, and keeps each change that
// gains. Half as many add 2% to the loss. Raising it finds sharper thresholds, fits more of a short table's
// noise, and takes longer.
constexpr Index kTrials = 10;
// Further draws read about this share of the features between them. Without them, a rule in 5 features of 300
// is learnt with a quarter more error. Raising it finds such features among more that do not matter, and
// slows a wide table.
constexpr double kScannedShare = 0.25;
// A unit takes this share of what it explains from the residuals, as in boosting. At 0 the loss is 2% higher.
// Raising it leaves fewer units to share each effect, and so to average out their errors.
constexpr double kShrinkage = 0.25;

// Newton's step for one unit's weights, with the unit centred so that the bias need not move.
struct UnitFit {
  double mean = 0;
  Row weights;
  // Twice the fall in the loss.
  double gain = 0;
};

// The residuals that the units chosen so far leave on a sample of rows.
class Pursuit {
 public:
  explicit Pursuit(RowSample& sample)
      : sample_(sample), outputs_(sample.examples.outputs()), residualSums_(Row::Zero(outputs_)) {
    Strip ones;
    ones.fill(1);
    for (Index block = 0; block < sample.examples.blocks(); ++block) {
      curvatureSum_ += dotStrips(ones, sample.curvatures[block]);
      for (Index k = 0; k < outputs_; ++k) residualSums_[k] += dotStrips(ones, residualsOf(block, k));
    }
  }

  UnitFit fit(const Unit& unit) {
    double sum = 0;
    double squares = 0;
    Row gradient = Row::Zero(outputs_);
    Strip values;
    for (Index block = 0; block < sample_.examples.blocks(); ++block) {
      unit.evaluate(values, sample_.examples.block(block));
      const auto [blockSum, blockSquares] = weightedPowerSums(values, sample_.curvatures[block]);
      sum += blockSum;
      squares += blockSquares;
      for (Index k = 0; k < outputs_; ++k) gradient[k] += dotStrips(values, residualsOf(block, k));
    }
    const double mean = sum / curvatureSum_;
    gradient -= mean * residualSums_;
    const double curvature = squares - mean * sum;
    // A unit that is the same for every row explains nothing.
    if (!(curvature > 0)) return {};
    return {mean, -gradient / curvature, gradient.squaredNorm() / curvature};
  }

  // Takes from the residuals some of what the unit explains, so that the next is chosen for something else.
  void accept(const Unit& unit, const UnitFit& fit) {
    Strip values;
    for (Index block = 0; block < sample_.examples.blocks(); ++block) {
      unit.evaluate(values, sample_.examples.block(block));
      for (float& value : values) value -= static_cast<float>(fit.mean);
      for (Index k = 0; k < outputs_; ++k) {
        const auto weight = static_cast<float>(kShrinkage * fit.weights[k]);
        addWeightedStrip(residualsOf(block, k), weight, sample_.curvatures[block], values);
      }
    }
  }

 private:
  Strip& residualsOf(Index block, Index output) { return sample_.residuals[block * outputs_ + output]; }

  RowSample& sample_;
  Index outputs_;
  // Taking a centred unit from the residuals leaves their sums as they are.
  Row residualSums_;
  double curvatureSum_ = 0;
};

// Each kind has a turn, and then kinds are drawn in proportion to their latest unit's gain. So a table gets
// mostly the kinds that suit it, which halves the loss of a rule in several thresholds.
class KindChooser {
 public:
  explicit KindChooser(int firstKind) : firstKind_(firstKind), gains_(Row::Zero(kUnitKinds - firstKind)) {}

  int next(Random& random) {
    const Index turn = turns_++;
    if (turn < gains_.size()) return firstKind_ + static_cast<int>(turn);
    double left = random.uniform() * gains_.sum();
    int at = 0;
    for (; at + 1 < gains_.size() && left >= gains_[at]; ++at) left -= gains_[at];
    return firstKind_ + at;
  }

  void record(int kind, double gain) { gains_[kind - firstKind_] = gain; }

 private:
  int firstKind_;
  Row gains_;
  Index turns_ = 0;
};

}  // namespace

void sampleUnits(std::vector<Unit>& units, RowSample sample, const SamplingOptions& options, Random& random) {
  if (!(sample.misfits.sum() > 0 && options.relevance.sum() > 0)) return;
  UnitProposer proposer(sample, options.relevance, random);
  Pursuit pursuit(sample);
  KindChooser kinds(options.hasCuts ? kStepKind : kFirstKinkKind);
  const auto scannedFeatures =
      static_cast<Index>(kScannedShare * static_cast<double>(sample.examples.features));
  for (Index added = 0; added < options.units; ++added) {
    std::optional<Unit> best;
    UnitFit bestFit;
    const auto consider = [&](std::optional<Unit> unit) {
      if (!unit) return;
      UnitFit fit = pursuit.fit(*unit);
      if (!(fit.gain > bestFit.gain)) return;
      best = std::move(unit);
      bestFit = std::move(fit);
    };
    const int kind = kinds.next(random);
    const Index draws = kTrials + scannedFeatures / featuresDrawn(kind);
    for (Index trial = 0; trial < draws; ++trial) consider(proposer.draw(kind, units));
    // A cut has both a place and a width to find.
    const Index perturbations = isKink(kind) ? kTrials : 2 * kTrials;
    for (Index trial = 0; best && trial < perturbations; ++trial) consider(proposer.perturb(*best));
    if (!best) continue;
    pursuit.accept(*best, bestFit);
    kinds.record(kind, bestFit.gain);
    units.push_back(std::move(*best));
  }
}

}  // namespace initlab
