// Lets src/js/features.ts see that the engine's SIMD computes. The probe is part of this binary because
// some hosts compile no other.

#include <emscripten/bind.h>
#include <wasm_simd128.h>

namespace initlab::bindings {

EMSCRIPTEN_BINDINGS(probe) {
  emscripten::function(
      "sumOfSquares", +[](double a, double b) {
        // Volatile, so that the compiler keeps the lanes together.
        const volatile v128_t pair = wasm_f64x2_make(a, b);
        const v128_t squares = wasm_f64x2_mul(pair, pair);
        return wasm_f64x2_extract_lane(squares, 0) + wasm_f64x2_extract_lane(squares, 1);
      });
}

}  // namespace initlab::bindings
