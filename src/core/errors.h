#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace initlab {

enum class ErrorCode { kInvalidOption, kInvalidTable, kTooFewRows, kTooLarge, kOutOfRange };

struct Error {
  ErrorCode code;
  std::string message;
};

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, std::int64_t part) { text += std::to_string(part); }

// Joins words and whole numbers. Streams would swell the binary.
template <class... Parts>
std::string join(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

template <class... Parts>
[[noreturn]] void fail(ErrorCode code, const Parts&... parts) {
  throw Error{code, join(parts...)};
}

[[noreturn]] inline void failOverflow() {
  fail(ErrorCode::kOutOfRange,
       "the result overflows double precision; bring the table's values, and any numeric options, nearer to "
       "1");
}

}  // namespace initlab
