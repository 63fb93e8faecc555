#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/eigen.h"
#include "core/notices.h"

// How notices speak of a table.

namespace initlab {

// The list is empty if the columns have no names. They are then called by their numbers, from 0.
using ColumnNames = std::vector<std::string>;

std::string columnName(Index column, const ColumnNames& names);

// As in `column "age"`, or `rows 1, 2, 3, 5, 8 and 4 more`.
std::string listed(std::string_view noun, const std::vector<Index>& places, const ColumnNames& names = {});

NoticeDetails detailsOf(const std::vector<Index>& columns, const ColumnNames& names,
                        const std::vector<Index>& rows = {});

// Writes a number to this many significant digits, which must be under 16.
std::string numeral(double value, int precision = 12);

void noteConstantColumns(const std::vector<Index>& columns, const ColumnNames& names, Notices& notices);

}  // namespace initlab
