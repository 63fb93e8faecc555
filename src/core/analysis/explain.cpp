#include "core/analysis/explain.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/analysis/groups.h"
#include "core/analysis/round_bounds.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// "Is this level" is the plainest thing to say, so anything else must score this much more. Raising it
// explains more columns of a few numbers by one value.
constexpr double kPreferenceForLevel = 0.05;
// An interval has two ends to choose, so it must beat one threshold by this, and by what chance would add.
// Raising it calls fewer groups middling.
constexpr double kPreferenceForThreshold = 0.15;

// The shares of some rows and of the rest in each bin of one column.
class Comparison {
 public:
  Comparison(const BinnedColumn& column, RowList rows, RowList rest)
      : column_(column),
        shares_(column.countBins(rows) / static_cast<double>(rows.size())),
        restShares_(column.countBins(rest) / static_cast<double>(rest.size())),
        fewerRows_(static_cast<double>(std::min(rows.size(), rest.size()))) {}

  [[nodiscard]] Contrast best() const {
    Contrast found = column_.isCategory ? bestLevel(-1) : bestRange();
    if (column_.levelCount() > 0) {
      const Contrast level = bestLevel(1);
      if (level.score > 0 && level.score + kPreferenceForLevel >= found.score) found = level;
    }
    Contrast gap = over(column_.gapBin, column_.gapBin, ContrastKind::kGap);
    gap.score = std::abs(gap.share - gap.restShare);
    return gap.score > found.score ? gap : found;
  }

 private:
  [[nodiscard]] Contrast over(int firstBin, int lastBin, ContrastKind kind) const {
    Contrast contrast{.kind = kind, .firstBin = firstBin, .lastBin = lastBin};
    for (int bin = firstBin; bin <= lastBin; ++bin) {
      contrast.share += shares_[bin];
      contrast.restShare += restShares_[bin];
    }
    return contrast;
  }

  // Gaps say nothing of the values, so a difference among the known cells is discounted by that in the gaps.
  [[nodiscard]] double discount() const {
    const double known = 1 - shares_[column_.gapBin];
    const double restKnown = 1 - restShares_[column_.gapBin];
    return known > 0 && restKnown > 0 ? std::min(known / restKnown, restKnown / known) : 0;
  }

  // Gives how much more of the rows' known cells are in a bin than of the rest's.
  [[nodiscard]] double excess(int bin) const {
    return shares_[bin] / (1 - shares_[column_.gapBin]) -
           restShares_[bin] / (1 - restShares_[column_.gapBin]);
  }

  // Finds the level that the rows have most in excess or, with a sign of −1, most lack.
  [[nodiscard]] Contrast bestLevel(double sign) const {
    const int levels = column_.levelCount();
    if (levels == 0 || discount() == 0) return {};
    int best = 0;
    for (int bin = 1; bin < levels; ++bin) best = sign * excess(bin) > sign * excess(best) ? bin : best;
    Contrast contrast = over(best, best, ContrastKind::kLevel);
    contrast.level = column_.levelOf(best);
    contrast.score = sign * excess(best) * discount();
    return contrast;
  }

  // The running sum of the excesses peaks at the best upper threshold, and is lowest at the best lower one.
  // Its greatest rise is the best interval.
  [[nodiscard]] Contrast bestRange() const {
    if (discount() == 0) return {};
    struct Range {
      double score = 0;
      int first = 0;
      int last = 0;
    };
    Range low;
    Range high;
    Range middle;
    // The sum of the excesses of the bins so far.
    double below = 0;
    for (int bin = 0; bin < column_.gapBin; ++bin) {
      if (-below > high.score) high = {-below, bin, column_.gapBin - 1};
      below += excess(bin);
      if (below > low.score) low = {below, 0, bin};
      if (below + high.score > middle.score) middle = {below + high.score, high.first, bin};
    }
    const bool isHigh = high.score > low.score;
    const Range& side = isHigh ? high : low;
    const bool isMiddling = middle.score > side.score + kPreferenceForThreshold + 1 / std::sqrt(fewerRows_);
    const Range& range = isMiddling ? middle : side;
    const ContrastKind sideKind = isHigh ? ContrastKind::kHigh : ContrastKind::kLow;
    Contrast contrast = over(range.first, range.last, isMiddling ? ContrastKind::kMiddling : sideKind);
    contrast.score = range.score * discount();
    return contrast;
  }

  const BinnedColumn& column_;
  Row shares_;
  Row restShares_;
  double fewerRows_;
};

}  // namespace

Contrasts explainGroup(const CellCodes& codes, Matrix x, const Indices& labels) {
  // Scores are rounded, so that equal ones tie, and the error of a running sum is never taken for a
  // difference.
  constexpr double kScoreSteps = 1e9;
  const Indices all = allRows(x.rows());
  const std::vector<std::vector<int>> groups = rowsOfGroups(labels, 2);
  Contrasts contrasts;
  for (const BinnedColumn& column : binColumns(codes, std::move(x))) {
    Contrast contrast = Comparison(column, groups[0], groups[1]).best();
    contrast.column = std::ssize(contrasts);
    contrast.score = std::round(contrast.score * kScoreSteps) / kScoreSteps;
    const bool isRange = contrast.kind != ContrastKind::kLevel && contrast.kind != ContrastKind::kGap;
    // No row crosses a bound as it is rounded, so the shares stay exact.
    if (isRange && contrast.score > 0)
      setRoundBounds(contrast, column, {.kept = listOf(all), .barred = listOf(all)});
    contrast.mayBeYears = column.mayHoldYears();
    contrasts.push_back(contrast);
  }
  return contrasts;
}

}  // namespace initlab
