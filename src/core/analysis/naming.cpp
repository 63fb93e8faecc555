// A condition is sought among the bins, its bounds are rounded, and only then are its rows counted, from
// their own values. So its shares are true of the numbers that are printed.

#include "core/analysis/naming.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

#include "core/analysis/groups.h"
#include "core/analysis/round_bounds.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// These four are what a name promises. A condition holds for at least this share of its group, and for a
// share of the rest that is this much smaller.
constexpr double kLeastShare = 2.0 / 3;
constexpr double kLeastMargin = 0.25;
// A name's conditions hold all together for at least this share of its group.
constexpr double kLeastJointShare = 0.5;
constexpr Index kMostConditions = 3;
// A group's rivals are the other rows that meet its name so far. The name is complete once it has only this
// many for each row of the group. Raising it gives shorter names.
constexpr double kToleratedRivals = 0.15;
// A level is the plainest thing to say, so a condition loses this much merit for each bound that it has.
// Raising it names more groups by levels, and fewer by intervals.
constexpr double kCostOfBound = 0.04;
// For the sake of a round number, a bound may move past this share of the rows that it picks out. Raising it
// gives rounder bounds, which fit less well.
constexpr double kRoundingShare = 0.03;
// The rivals are drawn from a sample of this size, so that many groups cost little more than one.
constexpr Index kRowsSampledAsRivals = 10'000;

// The share of some rows in any range of one column's bins.
class BinShares {
 public:
  explicit BinShares(const Row& counts) : below_(Row::Zero(counts.size() + 1)) {
    std::partial_sum(counts.begin(), counts.end(), below_.begin() + 1);
  }

  [[nodiscard]] double of(int first, int last) const {
    return count(first, last) / below_[below_.size() - 1];
  }
  // The same among the known cells alone.
  [[nodiscard]] double ofKnown(int first, int last) const {
    return count(first, last) / std::max(1.0, below_[below_.size() - 2]);
  }

 private:
  [[nodiscard]] double count(int first, int last) const { return below_[last + 1] - below_[first]; }

  Row below_;
};

enum class Search { kAny, kLevelsOnly };

// Finds the best condition on one column. Its score is its merit: the group's share less that of its rivals,
// which is Youden's J, and less the cost of its bounds.
class ColumnSearch {
 public:
  ColumnSearch(const BinnedColumn& column, const Row& ownCounts, const Row& restCounts,
               const Row& rivalCounts, Search search)
      : own_(ownCounts), rest_(restCounts), rivals_(rivalCounts) {
    for (int bin = 0; bin < column.levelCount(); ++bin) consider(ContrastKind::kLevel, bin, bin, 0);
    if (!column.isCategory && search == Search::kAny) considerRanges(column.gapBin - 1);
    if (best_.kind == ContrastKind::kLevel) best_.level = column.levelOf(best_.firstBin);
  }

  [[nodiscard]] const Contrast& best() const { return best_; }

 private:
  [[nodiscard]] double gain(int first, int last) const {
    return own_.of(first, last) - rivals_.of(first, last);
  }

  void considerRanges(int topBin) {
    // The best interval that ends at a bin starts at `bestFirst`, among the bins below `untried`.
    int bestFirst = 0;
    int untried = 0;
    for (int bin = 0; bin < topBin; ++bin) {
      consider(ContrastKind::kLow, 0, bin, 1);
      consider(ContrastKind::kHigh, bin + 1, topBin, 1);
      for (; untried <= bin && own_.of(untried, bin) >= kLeastShare; ++untried) {
        if (gain(untried, bin) >= gain(bestFirst, bin)) bestFirst = untried;
      }
      if (bestFirst > 0) consider(ContrastKind::kMiddling, bestFirst, bin, 2);
    }
  }

  void consider(ContrastKind kind, int first, int last, int bounds) {
    const double share = own_.of(first, last);
    if (share < kLeastShare) return;
    const double merit = gain(first, last) - kCostOfBound * bounds;
    if (merit <= best_.score || share - rest_.of(first, last) < kLeastMargin) return;
    // A condition must not merely say that the rest has more gaps.
    if (own_.ofKnown(first, last) - rest_.ofKnown(first, last) < kLeastMargin) return;
    best_ = {.score = merit, .kind = kind, .share = share, .firstBin = first, .lastBin = last};
  }

  BinShares own_;
  BinShares rest_;
  BinShares rivals_;
  Contrast best_;
};

// The values that meet a condition.
struct Interval {
  explicit Interval(const Contrast& condition) {
    constexpr double kOpen = std::numeric_limits<double>::infinity();
    const bool isLevel = condition.kind == ContrastKind::kLevel;
    from = isLevel ? condition.level : condition.from.value_or(-kOpen);
    to = isLevel ? condition.level : condition.to.value_or(kOpen);
  }

  [[nodiscard]] Index countAmong(const Row& values) const {
    return (values.array() >= from && values.array() <= to).count();
  }

  [[nodiscard]] std::vector<int> filter(std::vector<int> rows, const Row& values) const {
    std::erase_if(rows, [&](int row) { return !(values[row] >= from && values[row] <= to); });
    return rows;
  }

  double from;
  double to;
};

// What the names of all groups share.
struct NamedTable {
  std::vector<BinnedColumn> columns;
  // Each column's counts over all rows.
  std::vector<Row> counts;
  Index rows = 0;
  Indices sample;
};

struct Name {
  Contrasts conditions;
  // The group's rows, and the sampled others, that meet them all.
  std::vector<int> described;
  std::vector<int> rivals;
};

class GroupNamer {
 public:
  // `others` are the rows of the table's sample that are not in the group.
  GroupNamer(const NamedTable& table, const std::vector<int>& rows, std::vector<int> others)
      : table_(table), rows_(rows), others_(std::move(others)) {
    for (const BinnedColumn& column : table.columns) counts_.push_back(column.countBins(rows));
  }

  // A greedy search misses "Species: Gentoo, Sex: male", as a bound on the weight says more than either
  // alone. So a name that starts with a level is tried too.
  [[nodiscard]] Contrasts bestName() const {
    const Name greedy = growName(Search::kAny);
    if (greedy.conditions.empty() || greedy.conditions[0].kind == ContrastKind::kLevel)
      return greedy.conditions;
    const Name plain = growName(Search::kLevelsOnly);
    return !plain.conditions.empty() && meritOf(plain) >= meritOf(greedy) ? plain.conditions
                                                                          : greedy.conditions;
  }

 private:
  [[nodiscard]] double size() const { return static_cast<double>(rows_.size()); }
  // Takes a number of the table's rows to the scale of the sample.
  [[nodiscard]] double sampled(double rows) const {
    return rows * static_cast<double>(table_.sample.size()) / static_cast<double>(table_.rows);
  }

  // This is the F1 score of the whole name, less the cost of its conditions and their bounds.
  [[nodiscard]] double meritOf(const Name& name) const {
    const double described = sampled(static_cast<double>(name.described.size()));
    double merit = 2 * described / (sampled(size()) + described + static_cast<double>(name.rivals.size()));
    for (const Contrast& condition : name.conditions)
      merit -= kCostOfBound * (1 + (condition.from ? 1 : 0) + (condition.to ? 1 : 0));
    return merit;
  }

  [[nodiscard]] bool isComplete(const Name& name) const {
    if (name.conditions.empty()) return std::ssize(rows_) == table_.rows;
    return std::ssize(name.conditions) == kMostConditions ||
           static_cast<double>(name.rivals.size()) <= kToleratedRivals * sampled(size());
  }

  [[nodiscard]] Name growName(Search firstSearch) const {
    Name name{{}, rows_, others_};
    while (!isComplete(name)) {
      const Contrast found = nextCondition(name, name.conditions.empty() ? firstSearch : Search::kAny);
      if (found.score <= 0) break;
      std::optional<Contrast> condition = roundAndCount(found, kRoundingShare);
      if (!condition) condition = roundAndCount(found, 0);
      if (!condition) break;
      const Interval interval(*condition);
      const Row& values = table_.columns[found.column].values;
      std::vector<int> described = interval.filter(name.described, values);
      if (static_cast<double>(described.size()) < kLeastJointShare * size()) break;
      name.described = std::move(described);
      name.rivals = interval.filter(std::move(name.rivals), values);
      name.conditions.push_back(*condition);
    }
    return name;
  }

  [[nodiscard]] Contrast nextCondition(const Name& name, Search search) const {
    Contrast best;
    for (Index j = 0; j < std::ssize(table_.columns); ++j) {
      if (std::ranges::find(name.conditions, j, &Contrast::column) != name.conditions.end()) continue;
      const BinnedColumn& column = table_.columns[j];
      const Row rest = table_.counts[j] - counts_[j];
      const Row rivals = name.conditions.empty() ? rest : column.countBins(name.rivals);
      const Contrast found = ColumnSearch(column, counts_[j], rest, rivals, search).best();
      if (found.score <= best.score) continue;
      best = found;
      best.column = j;
    }
    return best;
  }

  // Gives nothing if the rounded condition is not fit for a name.
  [[nodiscard]] std::optional<Contrast> roundAndCount(Contrast condition, double roundingShare) const {
    const BinnedColumn& column = table_.columns[condition.column];
    if (condition.kind != ContrastKind::kLevel) {
      const auto lost = static_cast<Index>(roundingShare * size());
      const auto gained = static_cast<Index>(roundingShare * sampled(size()));
      setRoundBounds(condition, column, {rows_, lost, others_, gained});
    }
    const Interval interval(condition);
    const std::vector<int> own = interval.filter(rows_, column.values);
    const Index all = interval.countAmong(column.values);
    condition.share = static_cast<double>(own.size()) / size();
    condition.restShare =
        static_cast<double>(all - std::ssize(own)) / (static_cast<double>(table_.rows) - size());
    condition.score = condition.share - condition.restShare;
    if (condition.share < kLeastShare || condition.score < kLeastMargin) return std::nullopt;
    // "Debt: 0" is plainer than "Debt ≤ 0", if it picks the same rows.
    const double value = column.values[own[0]];
    if ((column.values.array() == value).count() == all) {
      condition.kind = ContrastKind::kLevel;
      condition.level = value;
      condition.from.reset();
      condition.to.reset();
    }
    condition.mayBeYears = column.mayHoldYears();
    return condition;
  }

  const NamedTable& table_;
  const std::vector<int>& rows_;
  std::vector<int> others_;
  // Each column's counts over the group.
  std::vector<Row> counts_;
};

}  // namespace

std::vector<Contrasts> nameGroups(const CellCodes& codes, Matrix x, const Indices& labels) {
  const Indices all = allRows(x.rows());
  NamedTable table{binColumns(codes, std::move(x)), {}, all.size(), fixedSample(all, kRowsSampledAsRivals)};
  for (const BinnedColumn& column : table.columns) table.counts.push_back(column.countBins(listOf(all)));
  std::vector<Contrasts> names;
  for (const std::vector<int>& rows : rowsOfGroups(labels, labels.maxCoeff() + 1)) {
    std::vector<int> others;
    for (const int row : table.sample) {
      if (labels[row] != std::ssize(names)) others.push_back(row);
    }
    names.push_back(GroupNamer(table, rows, std::move(others)).bestName());
  }
  return names;
}

}  // namespace initlab
