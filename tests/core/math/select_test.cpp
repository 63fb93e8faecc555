#include "core/math/select.h"

#include <algorithm>
#include <vector>

#include "core/math/random.h"
#include "support.h"

namespace initlab::testing {

TEST_CASE("selecting a rank parts the items there, however many of them are equal") {
  Random random(1);
  for (const Index size : {1, 2, 3, 10, 101}) {
    for (const Index kinds : {1, 2, 7, 1000}) {
      std::vector<Index> items(size);
      for (Index& item : items) item = random.below(kinds);
      std::vector<Index> sorted = items;
      std::ranges::sort(sorted);
      for (Index rank = 0; rank < size; ++rank) {
        std::vector<Index> parted = items;
        CHECK(selectRank(std::span(parted), rank) == sorted[rank]);
        std::sort(parted.begin(), parted.begin() + rank);
        std::sort(parted.begin() + rank + 1, parted.end());
        CHECK(parted == sorted);
      }
    }
  }
}

}  // namespace initlab::testing
