#pragma once

#include "core/errors.h"
#include "core/stop_reason.h"

// How to say what JavaScript calls the core's enumerators and the fields of its structs.
// tests/api/bindings.test.ts holds every ENUM, and every STRUCT of options, against src/js.

namespace initlab::bindings {

// Null for a value past the last enumerator.
template <class Enum>
constexpr const char* nameOf(Enum value) = delete;

// An enumerator without a NAME does not compile.
#pragma clang diagnostic error "-Wswitch"
#define NAME(enumerator, text) \
  case enumerator:             \
    return text
#define ENUM(Type, ...)                      \
  template <>                                \
  constexpr const char* nameOf(Type value) { \
    using enum Type;                         \
    switch (value) { __VA_ARGS__; }          \
    return nullptr;                          \
  }

#define FIELD(name) visit(#name, value.name)
#define STRUCT(Type, ...) \
  void fields(Type& value, auto visit) { __VA_ARGS__; }

// For lists that are not always written back.
template <class List>
constexpr bool kIsInputOnly = false;
template <class List>
constexpr bool kIsLeftOutIfEmpty = false;

ENUM(StopReason, NAME(kConverged, "converged"); NAME(kLimit, "limit"); NAME(kStopped, "stopped"))
ENUM(ErrorCode, NAME(kInvalidOption, "invalid-option"); NAME(kInvalidTable, "invalid-table");
     NAME(kTooFewRows, "too-few-rows"); NAME(kTooLarge, "too-large"); NAME(kOutOfRange, "out-of-range"))
STRUCT(Error, FIELD(code), FIELD(message), FIELD(table))

}  // namespace initlab::bindings
