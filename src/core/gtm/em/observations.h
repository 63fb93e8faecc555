// A table brought into the space that a model works in, and arranged for scoring. Rows with no gaps go in
// groups of neighbours, and pay nothing for the rows with gaps, which are scored singly. So are all the rows
// of a reduced table, since in that many dimensions a group's rows share few nodes.

#pragma once

#include <span>
#include <vector>

#include "core/eigen.h"
#include "core/gtm/calibration.h"
#include "core/gtm/em/row_groups.h"
#include "core/gtm/space.h"

namespace initlab {

struct SingleRow {
  // The row's number in the user's table.
  Index index;
  // Its d coordinates, found with 0 in each gap.
  const double* values;
  // The features that it lacks, in rising order.
  std::span<const int> gaps;
  Coverage coverage;
};

class Observations {
 public:
  // x is in the user's columns. If it is moved in, it is worked on in place.
  Observations(const Space& space, Matrix x, Index blockRows = kBlockRows);

  [[nodiscard]] Index rows() const { return logOffsets_.size(); }
  [[nodiscard]] const RowGroups& groups() const { return groups_; }
  // Every row of a group has this coverage.
  [[nodiscard]] const Coverage& fullCoverage() const { return fullCoverage_; }
  [[nodiscard]] Index singleRowCount() const { return singleValues_.rows(); }
  // In a reduced table, rows with the same gaps come together, as they share most of their work.
  [[nodiscard]] SingleRow singleRow(Index position) const;
  // Gives the part of a row's log-density, in the user's units, that does not depend on the sheet or its
  // noise.
  [[nodiscard]] double logOffset(Index row) const { return logOffsets_[row]; }

 private:
  // Also puts 0 in each gap.
  void listSingleRows(Matrix& encoded, bool includesComplete);
  Matrix reduce(const Reduction& reduction, const Matrix& encoded);
  void sortByGaps();
  void groupOtherRows(Matrix points, Index blockRows);
  [[nodiscard]] std::span<const int> gapsOf(Index i) const {
    return {gaps_.data() + gapStarts_[i], gaps_.data() + gapStarts_[i + 1]};
  }

  Row logScales_;
  Coverage fullCoverage_;
  Row logOffsets_;
  RowGroups groups_;
  // The single rows are kept in the table's order, and visited in `singleOrder_`.
  Matrix singleValues_;
  std::vector<int> singleIndices_;
  Indices singleOrder_;
  // Single row i has the gaps from gapStarts_[i] up to gapStarts_[i + 1].
  std::vector<int> gaps_;
  std::vector<int> gapStarts_{0};
};

}  // namespace initlab
