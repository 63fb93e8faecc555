#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "bindings/fields.h"
#include "core/table/cells.h"

// Copies between JavaScript values and the core's types. src/js has checked whatever comes in.

namespace initlab::bindings {

using emscripten::val;

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;
template <class T>
constexpr bool kIsList = false;
template <class T>
constexpr bool kIsList<std::vector<T>> = true;
template <class T>
concept EigenArray = std::is_base_of_v<Eigen::EigenBase<T>, T>;

// Valid only until the heap next grows.
template <class Array>
val viewOf(const Array& array) {
  return val(emscripten::typed_memory_view(array.size(), array.data()));
}

inline bool isMissing(const val& from) { return from.isUndefined() || from.isNull(); }

[[gnu::noinline]] inline val propertyOf(const val& object, const char* name) { return object[name]; }

[[gnu::noinline]] inline void setUnlessUndefined(val& object, const char* name, const val& value) {
  if (!value.isUndefined()) object.set(name, value);
}

template <class Enum>
Enum enumeratorNamed(const std::string& name) {
  for (int i = 0; nameOf(static_cast<Enum>(i)) != nullptr; ++i) {
    if (name == nameOf(static_cast<Enum>(i))) return static_cast<Enum>(i);
  }
  fail(ErrorCode::kInvalidOption, "the core has no choice named ", name);
}

// These two are out of line, so that each field of a struct costs one call, with nothing to clean up.
template <class T>
[[gnu::noinline]] void readField(const val& from, const char* name, T& to);
template <class T>
[[gnu::noinline]] void writeField(val& to, const char* name, T& from);

// What is missing keeps its default.
template <class T>
[[gnu::noinline]] void read(const val& from, T& to) {
  if (isMissing(from)) return;
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
    to = from.as<T>();
  } else if constexpr (std::is_arithmetic_v<T>) {
    to = static_cast<T>(from.as<double>());
  } else if constexpr (std::is_enum_v<T>) {
    to = enumeratorNamed<T>(from.as<std::string>());
  } else if constexpr (std::is_pointer_v<T>) {
    to = &from.as<std::remove_pointer_t<T>&>();
  } else if constexpr (kIsOptional<T>) {
    read(from, to.emplace());
  } else if constexpr (kIsList<T>) {
    to.resize(from["length"].as<size_t>());
    for (size_t i = 0; i < to.size(); ++i) read(from[i], to[i]);
  } else if constexpr (std::is_same_v<T, Matrix>) {
    to.resize(from["rows"].as<Index>(), from["cols"].as<Index>());
    viewOf(to).template call<void>("set", from["data"]);
  } else if constexpr (EigenArray<T>) {
    to.resize(from["length"].as<Index>());
    viewOf(to).template call<void>("set", from);
  } else {
    fields(to, [&](const char* name, auto& field) { readField(from, name, field); });
  }
}

template <class T>
T read(const val& from) {
  T value{};
  read(from, value);
  return value;
}

template <class T>
[[gnu::noinline]] val write(T& from) {
  if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string> || std::is_same_v<T, val>) {
    return val(from);
  } else if constexpr (std::is_arithmetic_v<T>) {
    auto number = static_cast<double>(from);
    settle(&number, 1);
    return val(number);
  } else if constexpr (std::is_enum_v<T>) {
    return val(nameOf(from));
  } else if constexpr (kIsOptional<T>) {
    return from ? write(*from) : val::undefined();
  } else if constexpr (kIsList<T>) {
    if (kIsInputOnly<T> || (kIsLeftOutIfEmpty<T> && from.empty())) return val::undefined();
    val list = val::array();
    for (size_t i = 0; i < from.size(); ++i) list.set(i, write(from[i]));
    return list;
  } else if constexpr (EigenArray<T>) {
    if constexpr (!std::is_same_v<T, Indices>) settle(from.data(), from.size());
    val data = viewOf(from).template call<val>("slice");
    if constexpr (!std::is_same_v<T, Matrix>) return data;
    val matrix = val::object();
    matrix.set("rows", from.rows());
    matrix.set("cols", from.cols());
    matrix.set("data", data);
    return matrix;
  } else {
    val object = val::object();
    fields(from, [&](const char* name, auto& field) { writeField(object, name, field); });
    return object;
  }
}

template <class T>
void readField(const val& from, const char* name, T& to) {
  read(propertyOf(from, name), to);
}

template <class T>
void writeField(val& to, const char* name, T& from) {
  setUnlessUndefined(to, name, write(from));
}

}  // namespace initlab::bindings
