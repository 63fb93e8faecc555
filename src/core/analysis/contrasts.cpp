#include "core/analysis/contrasts.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/analysis/binned_table.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// Numbers with no more values than this, such as cylinders or flags, may be named by their value.
constexpr Index kFewValues = 10;
// "Is this level" is the plainest thing to say, so anything else must score this much more.
constexpr double kPreferenceForLevel = 0.05;
// An interval has two ends to choose, so it must beat one threshold by this, and by what chance would add.
constexpr double kPreferenceForThreshold = 0.15;

constexpr Index kMostTerms = 3;
// A term after the first must score this, or it would say little of the group.
constexpr double kLeastLaterScore = 0.4;
// A description is complete once it lets through only this many other rows for each of the group's.
constexpr double kToleratedOthers = 0.15;
// Each group is compared with a sample of the rest, so that many groups cost little more than one.
constexpr Index kRowsSampledAsRest = 4'000;

// Gives the share of the rows in each bin.
Row binShares(const BinnedColumn& column, RowList rows) {
  Row shares = Row::Zero(column.gapBin + 1);
  double* counts = shares.data();
  const std::uint16_t* bins = column.bins.data();
  for (const int row : rows) ++counts[bins[row]];
  for (double& share : shares) share /= static_cast<double>(rows.size());
  return shares;
}

// The shares of some rows and of the rest in each bin of one column.
class Comparison {
 public:
  Comparison(const BinnedColumn& column, RowList rows, RowList rest)
      : column_(column),
        shares_(binShares(column, rows)),
        restShares_(binShares(column, rest)),
        fewerRows_(static_cast<double>(std::min(rows.size(), rest.size()))) {}

  [[nodiscard]] Contrast best() const {
    Contrast found = column_.isCategory ? bestLevel(-1) : bestRange();
    if (column_.isCategory || column_.cuts.size() <= kFewValues) {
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
    const Index levels = column_.isCategory ? column_.gapBin : column_.cuts.size();
    if (levels == 0 || discount() == 0) return {};
    int best = 0;
    for (int bin = 1; bin < levels; ++bin) best = sign * excess(bin) > sign * excess(best) ? bin : best;
    Contrast contrast = over(best, best, ContrastKind::kLevel);
    contrast.level = column_.isCategory ? best : column_.cuts[best];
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

Contrast contrastIn(const std::vector<BinnedColumn>& columns, Index column, RowList rows, RowList rest) {
  // Scores are rounded, so that equal ones tie, and the error of a running sum is never taken for a
  // difference.
  constexpr double kScoreSteps = 1e9;
  Contrast contrast = Comparison(columns[column], rows, rest).best();
  contrast.column = column;
  contrast.score = std::round(contrast.score * kScoreSteps) / kScoreSteps;
  return contrast;
}

// Gives those of the rows that are in the group or, if `isIn` is false, those that are not.
std::vector<int> rowsByGroup(const Indices& rows, const Indices& groups, int group, bool isIn) {
  std::vector<int> found;
  const int* groupOf = groups.data();
  for (const int row : listOf(rows)) {
    if ((groupOf[row] == group) == isIn) found.push_back(row);
  }
  return found;
}

// Gives those of the rows that are like the group in this contrast.
std::vector<int> rowsLetThrough(const Contrast& contrast, const BinnedColumn& column, RowList rows) {
  const bool isNegated = (contrast.kind == ContrastKind::kLevel || contrast.kind == ContrastKind::kGap) &&
                         contrast.share < contrast.restShare;
  std::vector<int> found;
  for (const int row : rows) {
    const bool meets = column.bins[row] >= contrast.firstBin && column.bins[row] <= contrast.lastBin;
    if (meets != isNegated) found.push_back(row);
  }
  return found;
}

// `tolerated` is how many of the rest a complete description may let through.
Contrasts describeGroup(const std::vector<BinnedColumn>& columns, RowList rows, std::vector<int> rest,
                        double tolerated) {
  Contrasts terms;
  while (std::ssize(terms) < kMostTerms &&
         static_cast<double>(rest.size()) > (terms.empty() ? 0 : tolerated)) {
    Contrast best;
    for (Index column = 0; column < std::ssize(columns); ++column) {
      if (std::ranges::find(terms, column, &Contrast::column) != terms.end()) continue;
      const Contrast contrast = contrastIn(columns, column, rows, rest);
      if (contrast.score > best.score) best = contrast;
    }
    if (best.score <= (terms.empty() ? 0 : kLeastLaterScore)) break;
    terms.push_back(best);
    rest = rowsLetThrough(best, columns[best.column], rest);
  }
  return terms;
}

}  // namespace

Contrasts explainGroup(const Encoder& encoder, Matrix x, const Indices& groups) {
  const Indices all = allRows(x.rows());
  const std::vector<int> rows = rowsByGroup(all, groups, 0, true);
  const std::vector<int> rest = rowsByGroup(all, groups, 0, false);
  const std::vector<BinnedColumn> columns = binColumns(encoder, std::move(x));
  Contrasts contrasts;
  for (Index column = 0; column < std::ssize(columns); ++column)
    contrasts.push_back(contrastIn(columns, column, rows, rest));
  return contrasts;
}

std::vector<Contrasts> describeGroups(const Encoder& encoder, Matrix x, const Indices& groups) {
  const Indices all = allRows(x.rows());
  const Indices sample = fixedSample(all, kRowsSampledAsRest);
  const double sampledShare = static_cast<double>(sample.size()) / static_cast<double>(all.size());
  const std::vector<BinnedColumn> columns = binColumns(encoder, std::move(x));
  std::vector<Contrasts> descriptions(groups.maxCoeff() + 1);
  for (int group = 0; group < std::ssize(descriptions); ++group) {
    const std::vector<int> rows = rowsByGroup(all, groups, group, true);
    const double tolerated = kToleratedOthers * static_cast<double>(rows.size()) * sampledShare;
    descriptions[group] = describeGroup(columns, rows, rowsByGroup(sample, groups, group, false), tolerated);
  }
  return descriptions;
}

}  // namespace initlab
