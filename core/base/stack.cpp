#include "core/base/stack.h"

#include <pthread.h>

#include <exception>
#include <system_error>

namespace refract {
namespace {

constexpr std::uint32_t kShallowDepth = 256;
// Generous enough for sanitizer builds. Pages that are never touched cost nothing.
constexpr std::size_t kBytesPerLevel = std::size_t{8} * 1024;
constexpr std::size_t kBaseBytes = std::size_t{8} * 1024 * 1024;

struct Job {
  FunctionRef<void()> run;
  std::exception_ptr failure;
};

void* runJob(void* argument) {
  Job& job = *static_cast<Job*>(argument);
  try {
    job.run();
  } catch (...) {
    job.failure = std::current_exception();
  }
  return nullptr;
}

}  // namespace

void onStackFor(std::uint32_t depth, FunctionRef<void()> job) {
  if (depth <= kShallowDepth) {
    job();
    return;
  }
  // std::thread cannot be given a stack size.
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kBaseBytes + depth * kBytesPerLevel);
  Job state{job, nullptr};
  pthread_t thread{};
  const int error = pthread_create(&thread, &attributes, runJob, &state);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category(), "no stack for a deeply nested shader");
  pthread_join(thread, nullptr);
  if (state.failure) std::rethrow_exception(state.failure);
}

}  // namespace refract
