#ifndef _WIN32

#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <memory>
#include <utility>

#include "support/os/children.h"

namespace spvfit {

void KeepExitStatuses() {
  struct sigaction current = {};
  sigaction(SIGCHLD, nullptr, &current);
  if (current.sa_handler == SIG_IGN) std::signal(SIGCHLD, SIG_DFL);
}

reproc::handle HandleForChild(const Descriptor& descriptor) { return descriptor.number(); }

Descriptor DivertStandardOutput() {
  Descriptor output(fcntl(kStandardOutput, F_DUPFD_CLOEXEC, kStandardError + 1));
  // If standard output was closed, this takes its number at once.
  const int nowhere = open("/dev/null", O_WRONLY);
  if (nowhere >= 0) dup2(nowhere, kStandardOutput);
  return output;
}

void CrashQuietly() {
  const rlimit no_core = {};
  setrlimit(RLIMIT_CORE, &no_core);
}

bool StartThread(void (*body)(void*), void* argument, size_t stack_bytes) {
  using Call = std::pair<void (*)(void*), void*>;
  const auto start = [](void* given) -> void* {
    const std::unique_ptr<Call> call(static_cast<Call*>(given));
    call->first(call->second);
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_t thread{};
  auto* call = new Call(body, argument);
  const bool has_started = pthread_create(&thread, &attributes, start, call) == 0;
  if (!has_started) delete call;
  pthread_attr_destroy(&attributes);
  return has_started;
}

std::chrono::milliseconds ProcessorTime() {
  return std::chrono::milliseconds(std::clock() / (CLOCKS_PER_SEC / 1000));
}

}  // namespace spvfit

#endif
