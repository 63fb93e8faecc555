#include "core/table/infer/sorted_column.h"

#include <algorithm>
#include <cmath>

namespace initlab {

std::vector<double> sortedColumn(const Matrix& x, Index column) {
  std::vector<double> values;
  values.reserve(x.rows());
  for (Index i = 0; i < x.rows(); ++i) {
    // Adding zero turns −0 into 0, or their order would show in the result.
    if (!std::isnan(x(i, column))) values.push_back(x(i, column) + 0.0);
  }
  std::sort(values.begin(), values.end());
  return values;
}

double valueAtShare(SortedValues values, double share) {
  return values[static_cast<size_t>(std::round(share * static_cast<double>(values.size() - 1)))];
}

SortedValues valuesWithin(SortedValues values, double low, double high) {
  return {std::ranges::lower_bound(values, low), std::ranges::upper_bound(values, high)};
}

SortedValues valuesAbove(SortedValues values, double bound) {
  return {std::ranges::upper_bound(values, bound), values.end()};
}

SortedValues valuesBelow(SortedValues values, double bound) {
  return {values.begin(), std::ranges::lower_bound(values, bound)};
}

bool clearlyExceeds(double a, double b) {
  constexpr double kRounding = 1e-9;
  return a > b * (1 + kRounding);
}

}  // namespace initlab
