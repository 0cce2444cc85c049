#pragma once

#include <cstddef>

namespace spvfit {

// A counter on standard error, if that is a terminal. It erases itself.
class Progress {
 public:
  explicit Progress(size_t total);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  Progress(Progress&&) = delete;
  Progress& operator=(Progress&&) = delete;

  // While the object lives, a timer interrupts waits with EINTR once the run has grown long. Call
  // this then.
  void Show(size_t done);

 private:
  size_t total_;
  bool on_terminal_;
  bool shown_ = false;
};

}  // namespace spvfit
