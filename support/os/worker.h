// One worker process, as its pool sees it. It is for this folder's use only.
#pragma once

#include <memory>
#include <optional>

#include "support/os/children.h"
#include "support/os/descriptor.h"
#include "support/os/worker_protocol.h"
#include "support/os/workers.h"
#include "support/text/errors.h"

namespace spvfit {

class Worker {
 public:
  static absl::StatusOr<std::unique_ptr<Worker>> Start(const WorkerProgram& program);

  struct Answer {
    // Empty if the worker has died.
    std::optional<MessageReader> replies;
    // The worker died before it was asked, so no request is to blame.
    bool was_dead = false;
  };

  // Fails if the process is no worker of this build.
  absl::StatusOr<Answer> Ask(MessageWriter& requests);

 private:
  std::unique_ptr<Child> process_;
  Descriptor requests_;
  Descriptor replies_;
  bool has_greeted_ = false;
};

}  // namespace spvfit
