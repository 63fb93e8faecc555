#pragma once

#include <emscripten/bind.h>

#include <memory>
#include <new>
#include <utility>

#include "bindings/convert.h"

// What every bound function shares. Each family's functions are declared again in its native.ts, in src/js.
// Training has files of its own, which the module for the starts alone leaves out.

namespace initlab::bindings {

using emscripten::function;
using In = const val&;

inline val failure(Error error) {
  val reply = val::object();
  reply.set("error", write(error));
  return reply;
}

// Replies with { value } or { error }. An exception that left the module would leak its stack frames.
[[gnu::noinline]] inline val replyFrom(val (*run)(void* work), void* work) {
  try {
    val success = val::object();
    success.set("value", run(work));
    return success;
  } catch (const Error& error) {
    return failure(error);
  } catch (const std::bad_alloc&) {
    return failure({ErrorCode::kTooLarge, "there is not enough memory for this call; the limit is 4 GB"});
  }
}

// Hides the work's type, so that all functions share one set of handlers.
template <class Work>
val reply(Work work) {
  const auto run = [](void* hidden) {
    auto result = (*static_cast<Work*>(hidden))();
    return write(result);
  };
  return replyFrom(run, &work);
}

template <class T, class... Arguments>
val handleTo(Arguments&&... arguments) {
  return val(std::make_unique<T>(std::forward<Arguments>(arguments)...));
}

template <class Trainer>
void bindTrainer(const char* name) {
  emscripten::class_<Trainer>(name)
      .function(
          "step", +[](Trainer& trainer) { return reply([&] { return trainer.step(); }); })
      .function("result", +[](Trainer& trainer) { return reply([&] { return trainer.result(); }); });
}

}  // namespace initlab::bindings
