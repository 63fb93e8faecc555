// The valley is sought along the line between two islands' means, as in ISO-SPLIT (Magland and Barnett). That
// line misses the valley between curved or wide clusters, whose rows however seldom have a neighbour in the
// other.

#include "core/analysis/valleys.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/analysis/groups.h"
#include "core/math/nearest.h"
#include "core/math/rows.h"
#include "core/table/encoder.h"

namespace initlab {
namespace {

// A row links to this many nearest rows. Raising it makes small islands mingle with their neighbours.
constexpr Index kLinksPerRow = 10;
// Two islands mingle if this share of the links from one lead to the other. Pieces of noise have a fifth or
// more, and the classes of real tables a tenth or less. Raising it keeps more islands apart.
constexpr double kLeastMinglingShare = 0.15;

// Along the line, the two means are at 0 and 1. Rows are counted from −1/2 to 3/2, in windows of a third.
constexpr Index kBinsPerUnit = 12;
constexpr Index kBinsPerWindow = 4;
// The root of a count has a standard error of a half, and a valley lies at least this far below the peaks on
// that scale. Raising it joins more small islands.
constexpr double kLeastValleyDepth = 2;

// Gives the number of links from each island to each other.
Matrix countLinks(Matrix points, const Indices& labels, Index count) {
  fillGaps(points, Row::Zero(points.cols()));
  const Nearest nearest =
      findNearest(points, points, std::min(kLinksPerRow, points.rows() - 1), allRows(points.rows()));
  Matrix links = Matrix::Zero(count, count);
  for (Index row = 0; row < points.rows(); ++row) {
    for (Index rank = 0; rank < nearest.count; ++rank) {
      const int from = labels[row];
      const int to = labels[nearest(row, rank)];
      if (from >= 0 && to >= 0) links(from, to) += 1;
    }
  }
  return links;
}

// Counts the points in each bin of the line from `origin` to `origin + direction`. A point with gaps is
// placed by least squares, unless it lacks most of the direction.
Row countAlongLine(const Matrix& points, const Row& origin, const Row& direction) {
  const double squaredLength = direction.squaredNorm();
  Row counts = Row::Zero(2 * kBinsPerUnit);
  for (Index row = 0; row < points.rows(); ++row) {
    double product = 0;
    double knownSquaredLength = 0;
    for (Index j = 0; j < points.cols(); ++j) {
      if (std::isnan(points(row, j))) continue;
      product += (points(row, j) - origin[j]) * direction[j];
      knownSquaredLength += direction[j] * direction[j];
    }
    if (2 * knownSquaredLength <= squaredLength) continue;
    const double bin = (product / knownSquaredLength + 0.5) * kBinsPerUnit;
    if (bin >= 0 && bin < static_cast<double>(counts.size())) counts[static_cast<Index>(bin)] += 1;
  }
  return counts;
}

// Gives the depth of the clearest valley between two sets of points, in roots of a count.
double valleyDepth(const Matrix& first, const Matrix& second) {
  const Row origin = meanOfKnown(first);
  const Row direction = meanOfKnown(second) - origin;
  const Row counts = countAlongLine(first, origin, direction) + countAlongLine(second, origin, direction);
  Row windows(counts.size() - kBinsPerWindow + 1);
  for (Index at = 0; at < windows.size(); ++at) windows[at] = counts.segment(at, kBinsPerWindow).sum();

  double deepest = 0;
  for (Index at = 0; at < windows.size(); ++at) {
    const double peak =
        std::min(windows.head(at + 1).maxCoeff(), windows.tail(windows.size() - at).maxCoeff());
    deepest = std::max(deepest, std::sqrt(peak) - std::sqrt(windows[at]));
  }
  return deepest;
}

class IslandJoiner {
 public:
  IslandJoiner(const Matrix& points, const Indices& labels, Index count, const JoiningRule& rule)
      : points_(points),
        rule_(rule),
        links_(rule.mustMingle ? countLinks(points, labels, count) : Matrix::Zero(count, count)),
        rows_(rowsOfGroups(labels, count)),
        depths_(Matrix::Constant(count, count, kApart)),
        wholes_(allRows(count)) {
    for (int island = 0; island < count; ++island) {
      for (int other = 0; other < island; ++other) measure(island, other);
    }
  }

  // The shallowest valley goes first, as each join leaves more rows to judge the next by.
  Indices joinAll() {
    int whole = 0;
    int part = 0;
    while (depths_.minCoeff(&whole, &part) < kLeastValleyDepth / rule_.detail) join(whole, part);
    return wholes_;
  }

 private:
  static constexpr double kApart = std::numeric_limits<double>::infinity();

  [[nodiscard]] double shareOfLinks(int from, int to) const {
    return links_(from, to) / static_cast<double>(kLinksPerRow * std::ssize(rows_[from]));
  }

  [[nodiscard]] bool mayJoin(int a, int b) const {
    if (a == b || rows_[a].empty() || rows_[b].empty()) return false;
    return !rule_.mustMingle || std::max(shareOfLinks(a, b), shareOfLinks(b, a)) >= kLeastMinglingShare;
  }

  void measure(int a, int b) {
    depths_(a, b) =
        mayJoin(a, b) ? valleyDepth(pickRows(points_, rows_[a]), pickRows(points_, rows_[b])) : kApart;
    depths_(b, a) = depths_(a, b);
  }

  void join(int whole, int part) {
    rows_[whole].insert(rows_[whole].end(), rows_[part].begin(), rows_[part].end());
    rows_[part].clear();
    links_.row(whole) += links_.row(part);
    links_.col(whole) += links_.col(part);
    std::replace(wholes_.begin(), wholes_.end(), part, whole);
    for (int other = 0; other < wholes_.size(); ++other) {
      measure(whole, other);
      measure(part, other);
    }
  }

  const Matrix& points_;
  JoiningRule rule_;
  Matrix links_;
  // An island that has become part of another has no rows.
  std::vector<std::vector<int>> rows_;
  // The valley between each two islands that may be joined.
  Matrix depths_;
  Indices wholes_;
};

}  // namespace

Indices joinTornIslands(const Matrix& points, const Indices& labels, Index count, const JoiningRule& rule) {
  return IslandJoiner(points, labels, count, rule).joinAll();
}

}  // namespace initlab
