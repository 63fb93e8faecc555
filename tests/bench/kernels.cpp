// Times each routine that src/core/math has of its own beside what Eigen or the standard library offers for
// the same job, as WebAssembly with the release flags. A routine that shows no clear gain here should go.

#include <Eigen/Cholesky>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <span>

#include "core/math/internal/eigensolvers.h"
#include "core/math/moments.h"
#include "core/math/padded.h"
#include "core/math/panel.h"
#include "core/math/pca.h"
#include "core/math/product.h"
#include "core/math/random.h"
#include "core/math/select.h"
#include "core/math/sieve.h"
#include "core/math/simd.h"
#include "core/math/strips.h"

namespace initlab {
namespace {

constexpr int kRounds = 5;

// Every result is stored here, so that the compiler cannot leave its work out.
volatile double sink = 0;

Matrix noise(Index rows, Index cols) {
  Random random(1);
  Matrix x(rows, cols);
  for (Index i = 0; i < x.size(); ++i) x.data()[i] = random.normal();
  return x;
}

// The variance of column j is 1 / (j + 1), as the spectra of real tables fall.
Matrix decayingNoise(Index rows, Index cols) {
  Matrix x = noise(rows, cols);
  for (Index j = 0; j < cols; ++j) x.col(j) /= std::sqrt(static_cast<double>(j + 1));
  return x;
}

double microseconds(int repeats, auto& work) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < repeats; ++i) sink = work();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() /
         repeats;
}

// The two take turns, so that a busy machine slows both alike.
void race(const char* job, const char* peerName, int repeats, auto peer, auto ours) {
  double peerTime = std::numeric_limits<double>::infinity();
  double ourTime = peerTime;
  for (int round = 0; round < kRounds; ++round) {
    peerTime = std::min(peerTime, microseconds(repeats, peer));
    ourTime = std::min(ourTime, microseconds(repeats, ours));
  }
  std::printf("| %s | %s | %.0f | %.0f | %.1f× |\n", job, peerName, peerTime, ourTime, peerTime / ourTime);
}

void raceProducts() {
  const Matrix a = noise(256, 784);
  const Matrix b = noise(784, 40);
  race(
      "Product, 256 × 784 × 40", "Eigen", 5, [&] { return Matrix(a * b)(0, 0); },
      [&] { return multiply(a, b)(0, 0); });
}

void raceRowKernels() {
  const Matrix rows = noise(1000, 40);
  Row sum = Row::Zero(rows.cols());
  const auto overRows = [&](auto work) {
    return [&, work] {
      double total = 0;
      for (Index i = 0; i < rows.rows(); ++i) total += work(i);
      return total;
    };
  };
  race("1,000 dot products of 40", "Eigen", 500, overRows([&](Index i) { return rows.row(i).dot(sum); }),
       overRows([&](Index i) { return simd::dot(rowData(rows, i), sum.data(), sum.size()); }));
  race("1,000 scaled sums of 40", "Eigen", 500, overRows([&](Index i) {
         sum += 0.5 * rows.row(i);
         return 0;
       }),
       overRows([&](Index i) {
         simd::addScaled(sum.data(), 0.5, rowData(rows, i), sum.size());
         return 0;
       }));
}

void raceSums() {
  const Matrix rows = noise(1000, 40);
  Row sum = Row::Zero(rows.cols());
  race(
      "1,000 differences of 40", "Eigen", 500,
      [&] {
        for (Index i = 0; i < rows.rows(); ++i) sum += rows.row(i) - rows.row(0);
        return sum[0];
      },
      [&] {
        for (Index i = 0; i < rows.rows(); ++i)
          simd::addDifference(sum.data(), rowData(rows, i), rows.data(), sum.size());
        return sum[0];
      });
  const Matrix copy = noise(1000, 40);
  race(
      "Comparing 40,000 numbers", "Eigen", 500, [&] { return rows == copy; },
      [&] { return simd::areEqual(rows.data(), copy.data(), rows.size()); });
}

void raceMoments() {
  const Matrix x = noise(20'000, 12);
  race(
      "Range and four moments, 20,000 × 12", "Eigen, with no gaps", 5,
      [&] {
        const Matrix centred = x.rowwise() - Row(x.colwise().mean());
        const auto squares = centred.array().square();
        const Row all = x.colwise().minCoeff() + x.colwise().maxCoeff() + Row(squares.colwise().sum()) +
                        Row((squares * centred.array()).colwise().sum()) +
                        Row(squares.square().colwise().sum());
        return all[0];
      },
      [&] { return summarizeColumns(x).kurtosis[0]; });
}

void racePanels() {
  const Matrix nodes = noise(400, 12);
  const Row offsets = noise(1, nodes.rows());
  const Indices listed = allRows(nodes.rows());
  const Matrix panel = noise(nodes.cols(), kLanes);
  Matrix scores(nodes.rows(), kLanes);
  race(
      "Scores of 8 rows at 400 nodes of 12", "Eigen", 500,
      [&] {
        scores.noalias() = nodes * panel;
        scores.colwise() += offsets.transpose();
        return Row(scores.colwise().maxCoeff())[0];
      },
      [&] { return scoreAgainstPanel(nodes, offsets, listOf(listed), panel, scores)[0]; });
}

void raceExponentials() {
  const Row arguments = Row::LinSpaced(4000, -36, 0);
  Row values = arguments;
  race(
      "4,000 exponentials", "Eigen", 200,
      [&] {
        values = arguments.array().exp();
        return values[1];
      },
      [&] {
        values = arguments;
        simd::exponentiate(values.data(), values.size(), -36);
        return values[1];
      });
}

void raceEigenpairs() {
  const Matrix x = decayingNoise(600, 400);
  const Matrix scatter = multiplyTransposed(x, x);
  race(
      "Lanczos, 3 eigenpairs of 400 × 400", "Eigen, all pairs", 1,
      [&] { return denseEigenpairs(scatter, 3).values[0]; },
      [&] { return leadingEigenpairs(scatter, 3).values[0]; });
}

void raceAxes() {
  const Matrix x = decayingNoise(2500, 784);
  const Scaling centring(summarizeColumns(x), false);
  race(
      "Subspace iteration, 40 axes of 2,500 × 784", "Eigen, from the covariance", 1,
      [&] { return principalAxes(x, centring, 40).vectors(0, 0); },
      [&] { return approximateAxes(x, 40)(0, 0); });
}

// Each row with gaps needs these in a reduced map.
void racePaddedMatrices() {
  constexpr Index kSize = 40;
  const Matrix x = noise(64, kSize);
  const Indices listed = allRows(x.rows());
  const Matrix gram = multiplyTransposed(x, x);
  Matrix result = gram;
  Matrix scratch = x;
  race(
      "Padded Gram matrix of 64 × 40", "Eigen", 500,
      [&] {
        result.setZero().selfadjointView<Eigen::Upper>().rankUpdate(x.transpose());
        return result(0, 0);
      },
      [&] {
        setUpperGram(result, x, listOf(listed));
        return result(0, 0);
      });
  race(
      "Padded product, 64 × 40 × 40", "Eigen", 500,
      [&] {
        scratch.noalias() = x * gram;
        return scratch(0, 0);
      },
      [&] {
        multiplyListedRows(x, listOf(listed), gram, scratch);
        return scratch(0, 0);
      });
  Eigen::LLT<Eigen::MatrixXd> cholesky(kSize);
  Eigen::MatrixXd inverse(kSize, kSize);
  race(
      "Padded Cholesky, the inverse of 40 × 40", "Eigen's LLT", 500,
      [&] {
        cholesky.compute(gram).solveInPlace(inverse.setIdentity());
        return inverse(0, 0);
      },
      [&] {
        result = gram;
        invertPadded(result, scratch);
        return result(0, 0);
      });
}

void raceSmallSolves() {
  constexpr int kSystems = 1000;
  const Matrix a = multiplyTransposed(noise(5, 2), noise(5, 2));
  const Matrix b = noise(2, 1);
  Matrix x = b;
  Eigen::LLT<Eigen::MatrixXd> cholesky(2);
  const auto repeated = [&](auto solve) {
    return [&, solve] {
      for (int i = 0; i < kSystems; ++i) {
        x = b;
        solve();
      }
      return x(0, 0);
    };
  };
  race("1,000 systems of 2 × 2", "Eigen's LLT", 20, repeated([&] { cholesky.compute(a).solveInPlace(x); }),
       repeated([&] { solvePositiveDefinite(a, x); }));
}

void raceSelection() {
  const Row given = noise(1, 30'000);
  const Index middle = given.size() / 2;
  race(
      "The median of 30,000", "`std::nth_element`", 20,
      [&] {
        Row values = given;
        std::nth_element(values.data(), values.data() + middle, values.data() + values.size());
        return values[middle];
      },
      [&] {
        Row values = given;
        return selectRank(std::span(values.data(), values.size()), middle);
      });
}

// A predictor spends most of its fit on these two. Eigen gets the same strips, as the rows of a matrix of
// floats.
void raceStrips() {
  using Floats = Eigen::Matrix<float, Eigen::Dynamic, kStripSize, Eigen::RowMajor>;
  const Floats a = noise(400, kStripSize).cast<float>();
  Strips strips(a.rows());
  for (Index i = 0; i < a.rows(); ++i) std::copy_n(a.row(i).data(), kStripSize, strips[i].begin());
  Eigen::MatrixXf floatGram = Eigen::MatrixXf::Zero(a.rows(), a.rows());
  Matrix gram = Matrix::Zero(a.rows(), a.rows());
  race(
      "Gram matrix of 400 strips", "Eigen, in floats", 10,
      [&] {
        floatGram.selfadjointView<Eigen::Lower>().rankUpdate(a);
        return floatGram(0, 0);
      },
      [&] {
        addStripGram(gram, strips.data(), 0);
        return gram(0, 0);
      });

  const Terms terms{{3, 0.5F}, {7, -2}};
  Eigen::Array<float, 1, kStripSize> values;
  Strip strip;
  race(
      "Trying 400 units on a strip", "Eigen, in floats", 100,
      [&] {
        float sum = 0;
        for (Index i = 0; i < a.rows(); ++i) {
          values = (0.5F * a.row(3).array() - 2 * a.row(7).array() + 1).max(0);
          values = (values - (3 * a.row(i).array() - 1).max(0)).max(0);
          sum += (a.row(0).array() * values).sum() + (a.row(0).array() * values.square()).sum();
          sum += (a.row(1).array() * values).sum();
        }
        return sum;
      },
      [&] {
        float sum = 0;
        for (const Strip& feature : strips) {
          combineStrips(strip, strips.data(), terms, 1, 0);
          subtractRelu(strip, feature, 3, -1);
          const auto [first, second] = weightedPowerSums(strip, strips[0]);
          sum += first + second + dotStrips(strip, strips[1]);
        }
        return sum;
      });
}

void raceSieve() {
  const Matrix targets = noise(5000, 40);
  const Row query = noise(1, targets.cols());
  Eigen::VectorXd products(targets.rows());
  Sieve sieve(targets, Row::Zero(targets.rows()));
  race(
      "Sieve, one query against 5,000 × 40", "Eigen, in doubles", 200,
      [&] {
        products.noalias() = targets * query.transpose();
        return products.maxCoeff();
      },
      [&] {
        sieve.estimate(query.data());
        return sieve.top();
      });
}

}  // namespace
}  // namespace initlab

int main() {
  std::printf("| Job | Peer | Peer, µs | initlab, µs | Speed-up |\n|---|---|--:|--:|--:|\n");
  initlab::raceProducts();
  initlab::raceRowKernels();
  initlab::raceSums();
  initlab::raceMoments();
  initlab::racePanels();
  initlab::raceExponentials();
  initlab::raceEigenpairs();
  initlab::raceAxes();
  initlab::racePaddedMatrices();
  initlab::raceSmallSolves();
  initlab::raceSelection();
  initlab::raceStrips();
  initlab::raceSieve();
}
