#include "core/math/order.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace initlab {

Indices ascendingOrder(const Row& keys) {
  std::vector<std::pair<double, int>> placed(keys.size());
  for (int place = 0; place < keys.size(); ++place) placed[place] = {keys[place], place};
  std::ranges::sort(placed);
  Indices order(keys.size());
  for (Index rank = 0; rank < order.size(); ++rank) order[rank] = placed[rank].second;
  return order;
}

}  // namespace initlab
