#pragma once

namespace initlab {

// A position or a force in a layout. Single precision is ample for a picture, and twice as fast.
struct Vec2 {
  float x = 0;
  float y = 0;
};

}  // namespace initlab
