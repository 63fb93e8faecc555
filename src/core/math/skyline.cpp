// Every step takes two rows or columns at once, as the kernel does. The last run is padded with the identity.

#include "core/math/skyline.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/internal/microkernel.h"
#include "core/math/padded.h"

namespace initlab {

Skyline::Skyline(const Indices& first)
    : size_(first.size()),
      first_(roundUp(size_, kLanes) / kLanes),
      starts_(first_.size()),
      perPivot_(first_.size() * kLanes) {
  Index cells = 0;
  for (Index start = 0; start < size_; start += kLanes) {
    first_[start / kLanes] = first.segment(start, std::min(kLanes, size_ - start)).minCoeff() / 2 * 2;
    starts_[start / kLanes] = static_cast<int>(cells - firstOf(start) * kLanes);
    cells += (start + kLanes - firstOf(start)) * kLanes;
  }
  cells_.resize(cells);
  for (Index i = size_; i < perPivot_.size(); ++i) *cellAt(i, i) = 1;
}

void Skyline::setToIdentityPlus(double factor, const Matrix& a) {
  const Lanes factors = Lanes::all(factor);
  for (Index start = 0; start < size_; start += kLanes) {
    double* run = cellAt(start, 0);
    for (Index j = 0; j < start + kLanes; ++j)
      (Lanes::load(rowData(a, j) + start) * factors).store(run + j * kLanes);
  }
  for (Index i = 0; i < size_; ++i) *cellAt(i, i) += 1;
}

bool Skyline::factorRun(Index start) {
  // Divides a column by its pivot, which in the run's own columns is found first.
  const auto finish = [&](Index j, const Lanes& rest) {
    double* column = cellAt(start, j);
    if (j >= start) {
      rest.store(column);
      perPivot_[j] = 1 / std::sqrt(column[j - start]);
    }
    const Lanes divided = rest * Lanes::all(perPivot_[j]);
    divided.store(column);
    // What lies above the diagonal must not grow from one use to the next.
    if (j > start) std::fill_n(column, j - start, 0);
    return divided;
  };
  for (Index j = firstOf(start); j < start + kLanes; j += 2) {
    const Index from = std::max(firstOf(start), firstOf(j));
    const TwoLanes rest =
        TwoLanes::load(cellAt(start, j), kLanes) - addProducts(kZeros, cellAt(j, from), cellAt(j, from) + 1,
                                                               cellAt(start, from), j - from, kLanes, kLanes);
    const Lanes column = finish(j, rest.first);
    finish(j + 1, rest.second - Lanes::all(*cellAt(j + 1, j)) * column);
  }
  return std::isfinite(sumOfLanes(Lanes::load(perPivot_.data() + start)));
}

bool Skyline::factor() {
  for (Index start = 0; start < size_; start += kLanes) {
    if (!factorRun(start)) return false;
  }
  return true;
}

void Skyline::substituteDown(Matrix& b, bool isLowerTriangle) {
  const Index width = b.cols();
  const double* solved = b.data();
  for (Index i = 0; i < b.rows(); i += 2) {
    const Index first = firstOf(i);
    const double* factors = cellAt(i, first);
    double* rows = rowData(b, i);
    for (Index j = 0; j < (isLowerTriangle ? i + 1 : width); j += kLanes) {
      const Index from = isLowerTriangle ? std::max(first, j) : first;
      const double* u = factors + (from - first) * kLanes;
      const TwoLanes sums = addProducts(kZeros, u, u + 1, solved + from * width + j, i - from, width, kLanes);
      TwoLanes rest = TwoLanes::load(rows + j, width) - sums;
      rest.first = rest.first * Lanes::all(perPivot_[i]);
      rest.second = (rest.second - Lanes::all(*cellAt(i + 1, i)) * rest.first) * Lanes::all(perPivot_[i + 1]);
      rest.store(rows + j, width);
    }
  }
}

// A run's rows are solved from the last, and then taken out of all the rows above that they reach.
void Skyline::substituteUp(Matrix& b) {
  const Index width = b.cols();
  for (Index end = b.rows(); end > 0; end -= kLanes) {
    const Index start = end - kLanes;
    for (Index i = end - 2, last = firstOf(start); i >= last; i -= 2) {
      const Index from = std::max(start, i + 2);
      const double* factors = cellAt(start, i) + (from - start);
      const double* solved = rowData(b, from);
      double* rows = rowData(b, i);
      for (Index j = 0; j < width; j += kLanes) {
        const TwoLanes sums = addProducts(kZeros, factors, factors + kLanes, solved + j, end - from, width);
        TwoLanes rest = TwoLanes::load(rows + j, width) - sums;
        if (i >= start) {
          rest.second = rest.second * Lanes::all(perPivot_[i + 1]);
          rest.first = (rest.first - Lanes::all(*cellAt(i + 1, i)) * rest.second) * Lanes::all(perPivot_[i]);
        }
        rest.store(rows + j, width);
      }
    }
  }
}

void Skyline::solve(Matrix& b) {
  Matrix padded = paddedToLanes(b, perPivot_.size());
  substituteDown(padded, false);
  substituteUp(padded);
  b = padded.topLeftCorner(b.rows(), b.cols());
}

void Skyline::invertFactor(Matrix& inverse) {
  inverse.setZero(perPivot_.size(), perPivot_.size());
  inverse.diagonal().setOnes();
  substituteDown(inverse, true);
}

double Skyline::logDeterminant() {
  // One logarithm serves as many pivots as a double can hold the product of.
  double sum = 0;
  double product = 1;
  for (Index i = 0; i < size_; ++i) {
    product *= perPivot_[i];
    if (product < 1e-100 || product > 1e100) sum += std::log(std::exchange(product, 1));
  }
  return -2 * (sum + std::log(product));
}

}  // namespace initlab
