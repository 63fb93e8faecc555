#pragma once

namespace initlab {

// A place in the layout, or a force. Single precision is ample for a picture, and twice as fast.
struct Spot {
  float x = 0;
  float y = 0;
};

}  // namespace initlab
