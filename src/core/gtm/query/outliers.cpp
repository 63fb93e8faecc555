// A row's score is its Manhattan distance to the nearest of a small random subsample of prototypes, averaged
// over many subsamples. A small subsample seldom has a member in a rare group, so the group cannot hide its
// own rows. A large one follows the table's shape more closely, so several sizes have an equal say.
//
// That distance weighs many small differences well, but would dilute one wild cell. So the Euclidean distance
// to the mean of the nearest members takes its place wherever that is clearly the larger.

#include "core/gtm/query/outliers.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "core/gtm/query/prototypes.h"
#include "core/math/distances.h"
#include "core/math/product.h"
#include "core/math/rows.h"

namespace initlab {
namespace {

// This makes eight of the largest subsamples. Raising it steadies the scores, in linear time: a quarter as
// many lose 1% of the ROC AUC.
constexpr Index kOutlierPrototypes = 512;
// The subsamples' sizes double from the first of these to the second, which suits groups of outliers of up to
// about a tenth of the rows. Either size alone loses over a tenth of the ROC AUC on some table. Raising them
// finds finer oddities, and lets smaller groups hide.
constexpr Index kSmallestSubsample = 8;
constexpr Index kLargestSubsample = 64;
// A row's peers come from this many subsamples. Raising it steadies what they lead one to expect, and takes
// them from further away.
constexpr Index kPeers = 16;
// For a row of noise the two distances are about equal, and this leaves its score to the Manhattan one.
// Raising it ranks a single wild cell higher. At 0 such cells lose 6% of the ROC AUC, and at 1 a rare class
// of digits does.
constexpr double kEuclideanDiscount = 0.8;
// A number explains a score if it is this many of its peers' deviations from their median. At 0, three in
// four ordinary rows would get a reason, and not one in six. Raising it gives fewer reasons, and plainer
// ones.
constexpr double kLeastLocalDeviations = 3;
// A level does if another has at least this share among the peers, which is two to one. Raising it does the
// same.
constexpr double kLeastExpectedShare = 2.0 / 3;
// A Gaussian's standard deviation over its median absolute deviation.
constexpr double kDeviationPerMad = 1.4826;

// What rows are compared with. A weighted row is an encoded one, times `weights`.
struct Reference {
  Row weights;
  // The weighted prototypes, in a random order, and the same transposed.
  Matrix prototypes;
  Matrix byFeature;
  // Each weighted feature's standard deviation under the map.
  Row deviations;
  // The Manhattan over the Euclidean length of a row that is one deviation out in each feature.
  double manhattanPerEuclidean = 0;
};

// A rare level is odder than a common one, so an indicator is divided by the root of twice its deviation.
// That leaves a level of half the rows as it is.
Row rarityWeights(const Encoder& encoder, const std::vector<Index>& starts) {
  Row weights = Row::Ones(encoder.features());
  for (Index column = 0; column + 1 < std::ssize(starts); ++column) {
    if (holdsNumbers(encoder.levels, column)) continue;
    for (Index j = starts[column]; j < starts[column + 1]; ++j) {
      const double share = encoder.scaling.mean[j];
      const double variance = share * (1 - share);
      if (variance > 0) weights[j] = 1 / std::sqrt(2 * std::sqrt(variance));
    }
  }
  return weights;
}

Reference referenceOf(const Gtm& model, const std::vector<Index>& starts) {
  Reference reference;
  reference.weights = rarityWeights(model.space.encoder, starts);
  const Matrix encoded = model.space.toEncoded(drawPrototypes(model, kOutlierPrototypes));
  reference.byFeature = scaledRows(encoded.transpose(), reference.weights);
  reference.prototypes = reference.byFeature.transpose();
  // Encoded features are centred.
  const Row meanSquares = squaredLengths(reference.byFeature) / kOutlierPrototypes;
  reference.deviations = (meanSquares.array() + model.noise.variance).sqrt();
  reference.manhattanPerEuclidean = reference.deviations.sum() / reference.deviations.norm();
  return reference;
}

// Adds to `distances` the part of the row's Manhattan distances that its known features from `first` to
// before `end` make up.
void addDistances(const Reference& reference, const Row& row, Index first, Index end, Row& distances) {
  for (Index j = first; j < end; ++j) {
    if (!std::isnan(row[j]))
      addAbsoluteDifferences(distances.data(), rowData(reference.byFeature, j), row[j], kOutlierPrototypes);
  }
}

// Cuts the listed prototypes into runs of that size, and gives the nearest of each run.
Indices nearestOfEachRun(const Row& distances, const Indices& listed, Index size) {
  const double* distanceOf = distances.data();
  Indices nearest(listed.size() / size);
  const int* member = listed.data();
  for (Index run = 0; run < nearest.size(); ++run) {
    int best = *member;
    for (const int* end = member + size; member != end; ++member)
      best = distanceOf[*member] < distanceOf[best] ? *member : best;
    nearest[run] = best;
  }
  return nearest;
}

// The column in which a row differs most from `usual`, or −1 if the row has only gaps.
int oddestColumn(const Row& row, const Row& usual, const std::vector<Index>& starts) {
  int oddest = -1;
  double largest = -1;
  for (int column = 0; column + 1 < std::ssize(starts); ++column) {
    const Index first = starts[column];
    const double distance =
        squaredDistance(row.data() + first, usual.data() + first, starts[column + 1] - first);
    // A gap's distance is NaN, which is never the largest.
    if (distance > largest) {
      largest = distance;
      oddest = column;
    }
  }
  return oddest;
}

// Scores one weighted row at a time, and says what was expected of it.
class OutlierScorer {
 public:
  OutlierScorer(const Gtm& model, std::vector<Index> starts)
      : encoder_(model.space.encoder),
        noiseVariance_(model.noise.variance),
        starts_(std::move(starts)),
        reference_(referenceOf(model, starts_)),
        allPrototypes_(allRows(kOutlierPrototypes)) {}

  // Writes the entries of `outliers` for row i, which is encoded.
  void judge(const Matrix& rows, Index i, Outliers& outliers) const {
    const Row row = rows.row(i).cwiseProduct(reference_.weights);
    const double knownShare = knownShareOf(row);
    if (knownShare == 0) return;
    Row distances = Row::Zero(kOutlierPrototypes);
    addDistances(reference_, row, 0, row.size(), distances);

    // A subsample is a run of the prototypes, so the nearest of a double run is the nearer of two.
    Indices nearest = nearestOfEachRun(distances, allPrototypes_, kSmallestSubsample);
    double sumOverSizes = meanAt(distances, nearest);
    double sizes = 1;
    while (nearest.size() > kOutlierPrototypes / kLargestSubsample) {
      nearest = nearestOfEachRun(distances, nearest, 2);
      sumOverSizes += meanAt(distances, nearest);
      ++sizes;
    }
    const Row usual = meanOfPrototypes(nearest);
    // Both distances are scaled up to what they would be without the row's gaps.
    const double manhattan = sumOverSizes / sizes / knownShare;
    const double euclidean =
        std::sqrt(squaredDistanceOverKnown(row.data(), usual.data(), row.size()) / knownShare);
    outliers.scores[i] =
        std::max(manhattan, kEuclideanDiscount * reference_.manhattanPerEuclidean * euclidean);

    const int column = oddestColumn(row, usual, starts_);
    outliers.columns[i] = column;
    if (column < 0) return;
    const Indices peers = findPeers(row, distances, column);
    const std::optional<double> expected = holdsNumbers(encoder_.levels, column)
                                               ? expectedNumber(row, starts_[column], peers)
                                               : expectedLevel(row, column, peers);
    outliers.expected[i] = expected.value_or(0);
    outliers.isExplained[i] = expected ? 1 : 0;
  }

 private:
  static double meanAt(const Row& distances, const Indices& listed) {
    double sum = 0;
    for (const int prototype : listOf(listed)) sum += distances.data()[prototype];
    return sum / static_cast<double>(listed.size());
  }

  // Gives the known features' share of all the deviations.
  [[nodiscard]] double knownShareOf(const Row& row) const {
    return row.array().isNaN().select(0, reference_.deviations).sum() / reference_.deviations.sum();
  }

  [[nodiscard]] Row meanOfPrototypes(const Indices& listed) const {
    const Row weights = Row::Constant(listed.size(), 1 / static_cast<double>(listed.size()));
    return multiply(weights, pickRows(reference_.prototypes, listOf(listed)));
  }

  [[nodiscard]] Row toUserUnits(const Row& weighted) const {
    Matrix row = weighted.cwiseQuotient(reference_.weights);
    encoder_.decode(row);
    return row;
  }

  // A row's peers in a column are the nearest members of some subsamples, by all its other columns.
  // With that column, they would be those that are oddest there too.
  [[nodiscard]] Indices findPeers(const Row& row, const Row& distances, Index column) const {
    Row inColumn = Row::Zero(kOutlierPrototypes);
    addDistances(reference_, row, starts_[column], starts_[column + 1], inColumn);
    return nearestOfEachRun(distances - inColumn, allPrototypes_, kOutlierPrototypes / kPeers);
  }

  // Gives the peers' median if the row's own number is far from it. The sheet may have learnt the odd row
  // itself, which would draw a mean towards it.
  [[nodiscard]] std::optional<double> expectedNumber(const Row& row, Index feature,
                                                     const Indices& peers) const {
    const Row values = reference_.byFeature.row(feature)(peers);
    const double median = quantile(values, 0.5);
    const double deviation = kDeviationPerMad * quantile((values.array() - median).abs(), 0.5);
    const double leastDistance = kLeastLocalDeviations * std::sqrt(deviation * deviation + noiseVariance_);
    if (std::abs(row[feature] - median) < leastDistance) return std::nullopt;
    return encoder_.withinRange(feature, toUserUnits(Row::Constant(row.size(), median))[feature]);
  }

  // Gives the number of the level that most of the peers have, if the row has another.
  [[nodiscard]] std::optional<double> expectedLevel(const Row& row, Index column,
                                                    const Indices& peers) const {
    const Index first = starts_[column];
    const Levels& levels = encoder_.levels[column];
    const Row shares = toUserUnits(meanOfPrototypes(peers)).segment(first, levels.length - levels.pooled);
    Index level = 0;
    const double share = shares.maxCoeff(&level);
    const bool hasThatLevel = row[first + level] > 0;
    if (share < kLeastExpectedShare || hasThatLevel) return std::nullopt;
    return level;
  }

  const Encoder& encoder_;
  double noiseVariance_;
  // The first feature of each column, and then the number of features.
  std::vector<Index> starts_;
  Reference reference_;
  Indices allPrototypes_;
};

}  // namespace

Outliers findOutliers(const Gtm& model, Matrix x) {
  const Index count = x.rows();
  const OutlierScorer scorer(model, featureStarts(model.space.encoder.levels, x.cols()));
  const Matrix rows = model.space.encoder.encode(std::move(x));
  Outliers outliers{Row::Zero(count), Indices::Constant(count, -1), Row::Zero(count), Indices::Zero(count)};
  for (Index i = 0; i < count; ++i) scorer.judge(rows, i, outliers);
  return outliers;
}

}  // namespace initlab
