#pragma once

#include <span>
#include <vector>

#include "core/eigen.h"
#include "core/gtm/calibration.h"
#include "core/gtm/em/row_groups.h"
#include "core/gtm/space.h"

namespace initlab {

struct SingleRow {
  Index index;                // In the user's table.
  const double* values;       // In the model's space, with 0 for each gap.
  std::span<const int> gaps;  // The features that it lacks.
  Coverage coverage;
};

// A table in the space that a model works in. Whole rows go in groups, and pay nothing for those with gaps,
// which go alone. So do all the rows of a reduced table: in that many dimensions, a group's rows share few
// nodes.
class Observations {
 public:
  // Works in place on a moved table.
  Observations(const Space& space, Matrix x, Index blockRows = kBlockRows);

  [[nodiscard]] Index rows() const { return logOffsets_.size(); }
  [[nodiscard]] const RowGroups& groups() const { return groups_; }
  [[nodiscard]] const Coverage& fullCoverage() const { return whole_; }
  [[nodiscard]] Index singleRowCount() const { return lone_.rows(); }
  // Rows with the same gaps come together, as they share most of their work.
  [[nodiscard]] SingleRow singleRow(Index place) const;
  // The part of a row's log-density, in the user's units, that does not depend on the sheet or its noise.
  [[nodiscard]] double logOffset(Index row) const { return logOffsets_[row]; }

 private:
  void listLoneRows(Matrix& encoded, bool includesWhole);
  void sortByGaps();
  [[nodiscard]] std::span<const int> gapsOf(Index i) const {
    return {gaps_.data() + gapStarts_[i], gaps_.data() + gapStarts_[i + 1]};
  }
  Matrix reduce(const Reduction& reduction, const Matrix& encoded);

  Row logScales_;
  Coverage whole_;
  Row logOffsets_;
  RowGroups groups_;
  Matrix lone_;
  std::vector<int> loneRows_;
  Indices loneOrder_;
  std::vector<int> gaps_;          // Row after row,
  std::vector<int> gapStarts_{0};  // each from here.
};

}  // namespace initlab
