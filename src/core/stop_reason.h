#pragma once

namespace initlab {

// kStopped is what a trainer reports while it could still go on.
enum class StopReason { kConverged, kLimit, kStopped };

}  // namespace initlab
