#include "core/table/wording.h"

#include <algorithm>
#include <cmath>

#include "core/errors.h"

namespace initlab {

std::string columnName(Index column, const ColumnNames& names) {
  return names.empty() ? join(column) : join("\"", names[column], "\"");
}

std::string listed(std::string_view noun, const std::vector<Index>& places, const ColumnNames& names) {
  constexpr size_t kMostListed = 5;
  std::string list = join(noun, places.size() == 1 ? " " : "s ");
  for (size_t i = 0; i < std::min(places.size(), kMostListed); ++i)
    list += join(i > 0 ? ", " : "", columnName(places[i], names));
  if (places.size() > kMostListed)
    list += join(" and ", static_cast<Count>(places.size() - kMostListed), " more");
  return list;
}

NoticeDetails detailsOf(const std::vector<Index>& columns, const ColumnNames& names,
                        const std::vector<Index>& rows) {
  // A model keeps its notices, and must not grow with the table.
  constexpr Index kMostRows = 100;
  NoticeDetails details;
  for (const Index column : columns) details.columns.push_back(names.empty() ? join(column) : names[column]);
  details.rows.assign(rows.begin(), rows.begin() + std::min<Index>(std::ssize(rows), kMostRows));
  details.rowCount = std::ssize(rows);
  return details;
}

// printf would add 4 KB to the download, for the few numbers that a notice quotes.
std::string numeral(double value, int precision) {
  if (value == 0) return "0";
  int exponent = 0;
  double mantissa = std::abs(value);
  while (mantissa >= 10) {
    mantissa /= 10;
    ++exponent;
  }
  while (mantissa < 1) {
    mantissa *= 10;
    --exponent;
  }
  std::string digits = std::to_string(std::llround(mantissa * std::pow(10.0, precision - 1)));
  // Rounding may carry, as from 9.99… to 10.
  exponent += static_cast<int>(digits.size()) - precision;

  const bool isPlain = std::abs(exponent) < precision;
  if (isPlain && exponent < 0) digits.insert(0, -exponent, '0');
  digits.insert(isPlain && exponent > 0 ? exponent + 1 : 1, ".");
  while (digits.back() == '0') digits.pop_back();
  if (digits.back() == '.') digits.pop_back();
  return join(value < 0 ? "-" : "", digits,
              isPlain ? "" : (exponent > 0 ? "e+" : "e") + std::to_string(Count{exponent}));
}

void noteConstantColumns(const std::vector<Index>& columns, const ColumnNames& names, Notices& notices) {
  if (columns.empty()) return;
  notices.add("constant-columns",
              join(listed("Column", columns, names),
                   columns.size() == 1 ? " is constant, so it tells" : " are constant, so they tell",
                   " no rows apart."),
              detailsOf(columns, names));
}

}  // namespace initlab
