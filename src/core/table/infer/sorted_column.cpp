#include "core/table/infer/sorted_column.h"

#include <algorithm>
#include <cmath>

namespace initlab {

std::vector<double> sortedColumn(const Matrix& x, Index column, double lowest) {
  // Most cells of a sparse column hold its lowest value, and need no sorting. Adding zero turns −0 into 0.
  std::vector<double> values(x.rows(), lowest + 0.0);
  auto firstHigher = values.end();
  Index gaps = 0;
  for (Index i = 0; i < x.rows(); ++i) {
    const double value = x(i, column);
    if (value > lowest) {
      --firstHigher;
      *firstHigher = value + 0.0;
    }
    gaps += std::isnan(value) ? 1 : 0;
  }
  std::sort(firstHigher, values.end());
  values.erase(values.begin(), values.begin() + gaps);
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

ColumnSummary summarizeColumn(SortedValues values) {
  Matrix column(std::ssize(values), 1);
  std::ranges::copy(values, column.data());
  return summarizeColumns(column);
}

}  // namespace initlab
