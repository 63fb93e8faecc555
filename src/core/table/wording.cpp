#include "core/table/wording.h"

#include <algorithm>
#include <array>
#include <cstdio>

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

std::string numeral(double value) {
  std::array<char, 32> text{};
  return {text.data(), static_cast<size_t>(std::snprintf(text.data(), text.size(), "%.12g", value))};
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
