// What passes between a pool and a worker. It is for this folder's use only.
//
// A worker first sends its build's id. From then on it answers each message, which holds one or
// more requests, with a message that holds their replies. A message is a sequence of pieces, and a
// piece is a size and that many bytes. Each request is two pieces: its Attempt and its content.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/os/workers.h"

namespace spvfit {

struct Attempt {
  TaskLimits limits;
  uint64_t crashes = 0;
};

class MessageWriter {
 public:
  void Add(std::string_view piece);
  void Add(const Attempt& attempt);

  // False if the reader is gone.
  bool Send(int pipe);

 private:
  // It starts with room for the size of the rest.
  std::string bytes_ = std::string(sizeof(uint64_t), '\0');
};

class MessageReader {
 public:
  // Waits for a message. Empty if the writer goes first, or announces more than `max_bytes`.
  static std::optional<MessageReader> Receive(int pipe, size_t max_bytes = SIZE_MAX);

  // These are empty if no whole piece is left.
  std::optional<std::string_view> Next();
  std::optional<Attempt> NextAttempt();

 private:
  std::string bytes_;
  size_t taken_ = 0;
};

// The worker's side. It ends the process once the pool is gone or a request passes its limits.
[[noreturn]] void Serve(int requests, int replies, Responder respond) noexcept;

}  // namespace spvfit
