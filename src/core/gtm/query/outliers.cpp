// A row's score is its distance to the nearest of a few random prototypes, averaged over many teams
// of them. A small team seldom has a member in a rare group, so the group cannot hide its
// own rows. A large team follows the table's shape more closely, so teams of several sizes have an equal say.

#include "core/gtm/query/outliers.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/gtm/query/prototypes.h"
#include "core/math/distances.h"
#include "core/math/product.h"
#include "core/math/simd.h"

namespace initlab {
namespace {

constexpr Index kOutlierPrototypes = 512;
// Teams have 8, 16, 32 and 64 members, which suits groups of outliers of up to about a tenth of the rows.
constexpr Index kSmallestTeam = 8;
constexpr int kTeamSizes = 4;
constexpr Index kRowsJudgedAtOnce = 64;

// A rare level is odder than a common one, so an indicator is divided by the root of twice its deviation.
// That leaves a level of half the rows as it is.
Row rarityFactors(const Encoder& encoder, const std::vector<Index>& starts) {
  Row factors(encoder.features());
  for (Index column = 0; column + 1 < std::ssize(starts); ++column) {
    for (Index j = starts[column]; j < starts[column + 1]; ++j) {
      const double share = encoder.scaling.mean[j];
      const double variance = holdsNumbers(encoder.levels, column) ? 0 : share * (1 - share);
      factors[j] = variance > 0 ? 1 / std::sqrt(2 * std::sqrt(variance)) : 1;
    }
  }
  return factors;
}

class OutlierJudge {
 public:
  OutlierJudge(const Gtm& model, Row factors)
      : space_(model.space),
        factors_(std::move(factors)),
        points_(drawPrototypes(model, kOutlierPrototypes)),
        prototypes_(weighted(space_.toEncoded(points_))),
        lengths_(squaredLengths(prototypes_)),
        squares_(prototypes_.cols(), kOutlierPrototypes),
        variances_(Row::Zero(prototypes_.cols())) {
    for (Index j = 0; j < squares_.rows(); ++j) {
      for (Index k = 0; k < kOutlierPrototypes; ++k) {
        squares_(j, k) = prototypes_(k, j) * prototypes_(k, j);
        variances_[j] += squares_(j, k) / kOutlierPrototypes;
      }
      variances_[j] += model.noise.variance;
    }
  }

  // Takes encoded rows to those that are compared, which the methods below take.
  [[nodiscard]] Matrix weighted(Matrix rows) const {
    const double* factors = factors_.data();
    for (Index i = 0; i < rows.rows(); ++i) {
      double* row = rowData(rows, i);
      for (Index j = 0; j < factors_.size(); ++j) row[j] *= factors[j];
    }
    return rows;
  }

  // Gives each row's product with each prototype, over its known features.
  [[nodiscard]] Matrix products(Matrix rows) const {
    // The points have not been weighted, so the rows take their factors for them.
    rows = weighted(std::move(rows));
    fillGaps(rows, Row::Zero(rows.cols()));
    // The prototypes lie in the span of a reduction's axes, so this loses nothing.
    return dotRows(space_.reduction ? space_.reduction->coordinates(rows) : rows, points_);
  }

  // Gives the row's score, and leaves in `usual` the mean of the nearest members of its largest teams.
  double score(const double* row, const double* products, Row& usual) {
    const double knownShare = measure(row, products);
    usual.setZero();
    if (knownShare == 0) return 0;
    const double* distances = distances_.data();
    int* nearest = nearest_.data();
    for (int k = 0; k < kOutlierPrototypes; ++k) nearest[k] = k;
    double total = 0;
    Index teams = kOutlierPrototypes;
    for (int size = 0; size < kTeamSizes; ++size) {
      const Index merged = size == 0 ? kSmallestTeam : 2;
      teams /= merged;
      for (Index team = 0; team < teams; ++team) {
        int best = nearest[team * merged];
        for (Index member = 1; member < merged; ++member) {
          const int other = nearest[team * merged + member];
          best = distances[other] < distances[best] ? other : best;
        }
        nearest[team] = best;
        total += std::sqrt(std::abs(distances[best]) / knownShare) / static_cast<double>(teams);
      }
    }
    for (Index team = 0; team < teams; ++team)
      simd::addScaled(usual.data(), 1 / static_cast<double>(teams), rowData(prototypes_, nearest[team]),
                      usual.size());
    return total / kTeamSizes;
  }

 private:
  // Finds the squared distances over the row's known features, and gives those features' share of the
  // variance.
  double measure(const double* row, const double* products) {
    distances_ = lengths_;
    simd::addScaled(distances_.data(), -2, products, kOutlierPrototypes);
    double length = 0;
    double known = 0;
    double all = 0;
    for (Index j = 0; j < variances_.size(); ++j) {
      all += variances_[j];
      if (std::isnan(row[j])) {
        simd::addScaled(distances_.data(), -1, rowData(squares_, j), kOutlierPrototypes);
      } else {
        length += row[j] * row[j];
        known += variances_[j];
      }
    }
    double* distances = distances_.data();
    for (Index k = 0; k < kOutlierPrototypes; ++k) distances[k] += length;
    return known / all;
  }

  const Space& space_;
  Row factors_;
  // These are the prototypes in the model's space, and as weighted rows.
  Matrix points_;
  Matrix prototypes_;
  Row lengths_;
  // This has a row for each feature, and a column for each prototype.
  Matrix squares_;
  Row variances_;

  // The rest is scratch space for one row.
  Row distances_;
  Indices nearest_ = Indices(kOutlierPrototypes);
};

int oddestColumn(const double* row, const Row& usual, const std::vector<Index>& starts) {
  int oddest = -1;
  double largest = -1;
  for (int column = 0; column + 1 < std::ssize(starts); ++column) {
    const Index first = starts[column];
    // A gap's distance is NaN, which is never the largest.
    const double distance = squaredDistance(row + first, usual.data() + first, starts[column + 1] - first);
    if (!(distance > largest)) continue;
    largest = distance;
    oddest = column;
  }
  return oddest;
}

}  // namespace

Outliers findOutliers(const Gtm& model, const Matrix& x) {
  const Encoder& encoder = model.space.encoder;
  const std::vector<Index> starts = featureStarts(encoder.levels, x.cols());
  OutlierJudge judge(model, rarityFactors(encoder, starts));
  Outliers outliers{Row(x.rows()), Indices(x.rows())};
  Row usual(encoder.features());
  for (Index start = 0; start < x.rows(); start += kRowsJudgedAtOnce) {
    const Matrix rows =
        judge.weighted(encoder.encode(x.middleRows(start, std::min(kRowsJudgedAtOnce, x.rows() - start))));
    const Matrix products = judge.products(rows);
    for (Index i = 0; i < rows.rows(); ++i) {
      outliers.scores[start + i] = judge.score(rowData(rows, i), rowData(products, i), usual);
      outliers.columns[start + i] = oddestColumn(rowData(rows, i), usual, starts);
    }
  }
  return outliers;
}

}  // namespace initlab
