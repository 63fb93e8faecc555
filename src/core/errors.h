#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace initlab {

enum class ErrorCode { kInvalidOption, kInvalidTable, kTooFewRows, kTooLarge, kOutOfRange };

struct Error {
  ErrorCode code;
  std::string message;
  // The table that the message is about. The message then lacks its subject, so that a page can supply its
  // own.
  std::optional<std::string> table{};
};

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, std::int64_t part) { text += std::to_string(part); }

// As in "2,000,000", for a number that is not negative.
inline std::string withCommas(std::int64_t number) {
  std::string text = std::to_string(number);
  for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, ",");
  return text;
}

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

// For a fault of the table x. The parts follow its name, as in "needs at least 2 rows".
template <class... Parts>
[[noreturn]] void failTable(ErrorCode code, const Parts&... parts) {
  throw Error{code, join(parts...), "x"};
}

[[noreturn]] inline void failOverflow() {
  fail(ErrorCode::kOutOfRange,
       "the result overflows double precision; bring the table's values, and any numeric options, nearer to "
       "1");
}

}  // namespace initlab
