#include "core/table/cells.h"

#include <limits>

#include "core/size_limits.h"
#include "support.h"

namespace initlab::testing {

TEST_CASE("the first bad cell is found wherever it is") {
  Matrix x = Matrix::Constant(700, 3, kMaxMagnitude);
  CHECK(firstBadCell(x, false) == -1);
  x(699, 2) = -std::numeric_limits<double>::infinity();
  CHECK(firstBadCell(x, false) == 2099);
  x(341, 1) = std::numeric_limits<double>::quiet_NaN();
  CHECK(firstBadCell(x, false) == 1024);
}

TEST_CASE("a gap is bad only where gaps are not allowed, and hides no infinity") {
  Matrix x = noise(3, 3);
  CHECK_FALSE(hasGaps(x));
  x(0, 1) = kGap;
  CHECK(hasGaps(x));
  CHECK(firstBadCell(x, false) == 1);
  CHECK(firstBadCell(x, true) == -1);
  x(2, 2) = std::numeric_limits<double>::infinity();
  CHECK(firstBadCell(x, true) == 8);
}

}  // namespace initlab::testing
