#include "support/os/worker.h"

#include <mutex>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "reproc++/reproc.hpp"
#include "support/os/program.h"

namespace spvfit {
namespace {

constexpr size_t kMaxGreetingBytes = size_t{64} << 10;

class SpawnedChild : public Child {
 public:
  reproc::process process;
};

absl::StatusOr<std::unique_ptr<Child>> Spawn(const std::vector<std::string>& command,
                                             const Pipe& requests, const Pipe& replies) {
  reproc::options how;
  how.redirect.in.handle = HandleForChild(requests.reader);
  how.redirect.out.handle = HandleForChild(replies.writer);
  how.stop.first = {reproc::stop::kill, reproc::infinite};
  auto child = std::make_unique<SpawnedChild>();
  if (const std::error_code error = child->process.start(command, how))
    return SystemError(ErrnoOf(error), "cannot start a worker from ", command.front());
  return child;
}

absl::StatusOr<std::unique_ptr<Child>> StartProcess(const WorkerProgram& program, Pipe& requests,
                                                    Pipe& replies) {
  if constexpr (kCanFork) {
    if (program.respond_in_fork != nullptr) {
      return Fork([&] {
        // The pool's ends must close when the pool's process does.
        requests.writer = {};
        replies.reader = {};
        DivertStandardOutput();
        Serve(requests.reader.number(), replies.writer.number(), program.respond_in_fork);
      });
    }
  }
  return Spawn(program.command, requests, replies);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Worker>> Worker::Start(const WorkerProgram& program) {
  // A fork for another pool would inherit this worker's ends, and so hide this worker's death.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  SPVFIT_ASSIGN_OR_RETURN(Pipe requests, MakePipe());
  SPVFIT_ASSIGN_OR_RETURN(Pipe replies, MakePipe());
  KeepExitStatuses();
  auto worker = std::make_unique<Worker>();
  SPVFIT_ASSIGN_OR_RETURN(worker->process_, StartProcess(program, requests, replies));
  worker->requests_ = std::move(requests.writer);
  worker->replies_ = std::move(replies.reader);
  return worker;
}

absl::StatusOr<Worker::Answer> Worker::Ask(MessageWriter& requests) {
  const bool is_sent = requests.Send(requests_.number());
  if (std::exchange(has_greeted_, true)) {
    if (!is_sent) return Answer{.was_dead = true};
  } else {
    auto greeting = MessageReader::Receive(replies_.number(), kMaxGreetingBytes);
    if (!greeting) return Failed("a worker did not start");
    if (greeting->Next() != BuildId())
      return Failed("a worker is of another build: was spvfit replaced while it ran?");
  }
  return Answer{MessageReader::Receive(replies_.number())};
}

}  // namespace spvfit
