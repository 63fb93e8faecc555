// Times each routine that src/core/math has of its own beside what Eigen or the standard library offers for
// the same job, as WebAssembly with the release flags. A routine that shows no clear gain here should go.

#include <Eigen/Cholesky>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <span>

#include "core/math/internal/eigensolvers.h"
#include "core/math/pca.h"
#include "core/math/product.h"
#include "core/math/random.h"
#include "core/math/select.h"
#include "core/math/sieve.h"
#include "core/math/simd.h"
#include "core/math/skyline.h"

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

void raceBandedSolves() {
  // A sheet of 36 × 36 centres has this system, as each centre overlaps those of eight columns before it.
  constexpr Index kSize = 36 * 36;
  constexpr Index kBand = 8 * 36;
  Indices first(kSize);
  Matrix a = Matrix::Zero(kSize, kSize);
  for (Index i = 0; i < kSize; ++i) {
    first[i] = static_cast<int>(std::max<Index>(i - kBand, 0));
    for (Index j = first[i]; j <= i; ++j) a(i, j) = a(j, i) = i == j ? 4 * kBand : 1;
  }
  const Matrix b = noise(kSize, 40);
  race(
      "Skyline, 1,296 unknowns in a band of 288", "Eigen's LLT", 1,
      [&] {
        Matrix x = b;
        solvePositiveDefinite(a, x);
        return x(0, 0);
      },
      [&] {
        Skyline system(first);
        for (Index i = 0; i < kSize; ++i) {
          for (Index j = first[i]; j <= i; ++j) system[i][j] = a(i, j);
        }
        Matrix x = b;
        system.factor();
        system.solve(x);
        return x(0, 0);
      });
}

void raceInverseFactors() {
  constexpr Index kSize = 40;
  const Matrix x = noise(80, kSize);
  const Matrix gram = multiplyTransposed(x, x);
  Eigen::LLT<Eigen::MatrixXd> cholesky(kSize);
  Eigen::MatrixXd peerInverse(kSize, kSize);
  Skyline system(Indices::Zero(kSize));
  Matrix inverse;
  race(
      "Skyline, the inverse factor of 40 × 40", "Eigen's LLT", 500,
      [&] {
        cholesky.compute(gram + Matrix::Identity(kSize, kSize));
        cholesky.matrixL().solveInPlace(peerInverse.setIdentity());
        return peerInverse(0, 0);
      },
      [&] {
        system.setToIdentityPlus(1, gram);
        system.factor();
        system.invertFactor(inverse);
        return inverse(0, 0);
      });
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
  initlab::raceExponentials();
  initlab::raceEigenpairs();
  initlab::raceAxes();
  initlab::raceBandedSolves();
  initlab::raceInverseFactors();
  initlab::raceSelection();
  initlab::raceSieve();
}
