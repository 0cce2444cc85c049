// A worker's life. One thread answers requests, while the first holds that one to its limits.

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <exception>
#include <thread>

#include "support/os/children.h"
#include "support/os/descriptor.h"
#include "support/os/program.h"
#include "support/os/worker_protocol.h"
#include "support/os/workers.h"

namespace spvfit {
namespace {

// The same on every system, so that the same modules nest too deeply.
constexpr size_t kStackBytes = size_t{8} << 20;
constexpr std::chrono::milliseconds kWatchPeriod{20};
// Another program's text, taken for a size, would be far above this.
constexpr size_t kMaxMessageBytes = size_t{16} << 30;

// The pool reports the cause, so the runtime's words on an exception would be noise.
[[noreturn]] void Quit() { std::_Exit(EXIT_FAILURE); }

class Server {
 public:
  Server(int requests, int replies, Responder respond)
      : requests_(requests), replies_(replies), respond_(respond) {}

  [[noreturn]] void Answer() {
    MessageWriter greeting;
    greeting.Add(BuildId());
    if (!greeting.Send(replies_)) Quit();
    while (auto message = MessageReader::Receive(requests_, kMaxMessageBytes)) {
      MessageWriter replies;
      while (const std::optional<Attempt> attempt = message->NextAttempt()) {
        Begin(attempt->limits);
        replies.Add(respond_(message->Next().value_or(""), static_cast<int>(attempt->crashes)));
      }
      request_ = kIdle;
      if (!replies.Send(replies_)) Quit();
    }
    std::_Exit(EXIT_SUCCESS);
  }

  // A request is measured from when it is first seen here, so a quick one costs no system call.
  [[noreturn]] void Watch() const {
    uint64_t watched = kIdle;
    std::chrono::milliseconds time_before{};
    size_t memory_before = 0;
    while (true) {
      std::this_thread::sleep_for(kWatchPeriod);
      request_.wait(kIdle);
      const uint64_t request = request_;
      const TaskLimits limits = {seconds_, bytes_};
      const std::chrono::milliseconds time = ProcessorTime();
      const size_t memory = MemoryInUse();
      if (request == kIdle || request != request_) continue;
      if (request != watched) {
        watched = request;
        time_before = time;
        memory_before = memory;
      }
      const bool is_late = time - time_before > std::chrono::seconds(limits.seconds);
      const bool is_large = limits.bytes != 0 && memory > memory_before + limits.bytes;
      if (is_late || is_large || IsWriterGone(requests_)) Quit();
    }
  }

 private:
  static constexpr uint64_t kIdle = 0;

  void Begin(const TaskLimits& limits) {
    request_ = kIdle;
    seconds_ = limits.seconds;
    bytes_ = limits.bytes;
    request_ = ++requests_begun_;
    request_.notify_one();
  }

  int requests_;
  int replies_;
  Responder respond_;
  uint64_t requests_begun_ = 0;
  // The number of the request in hand, and its limits.
  std::atomic<uint64_t> request_ = kIdle;
  std::atomic<uint64_t> seconds_ = 0;
  std::atomic<uint64_t> bytes_ = 0;
};

}  // namespace

void Serve(int requests, int replies, Responder respond) noexcept {
  CrashQuietly();
  std::set_terminate(Quit);
  Server server(requests, replies, respond);
  if (!StartThread([](void* it) { static_cast<Server*>(it)->Answer(); }, &server, kStackBytes))
    Quit();
  server.Watch();
}

void ServeAsWorker(Responder respond) {
  // Whatever a library prints must stay out of the replies.
  const Descriptor replies = DivertStandardOutput();
  Serve(kStandardInput, replies.number(), respond);
}

}  // namespace spvfit
