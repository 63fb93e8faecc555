#pragma once

#include <string>
#include <vector>

#include "core/eigen.h"
#include "core/notices.h"
#include "core/table/infer/column_profile.h"
#include "core/table/table_options.h"

// Puts what was inferred into words.

namespace initlab {

// A few sentences about one column of numbers.
std::string reasonFor(const ColumnSchema& schema, const ColumnProfile& profile, Index column,
                      const EncoderOptions& options);

// Notices of the codes and tails that were found. `profiles` has one entry for each column of x.
void noteFindings(const Matrix& x, const std::vector<ColumnProfile>& profiles, const ColumnNames& names,
                  Notices& notices);

}  // namespace initlab
