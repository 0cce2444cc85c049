#include "tools/cli/progress.h"

#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <tuple>

#include "support/os/files.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";
constexpr itimerval kPace = {.it_interval = {.tv_usec = 100'000}, .it_value = {.tv_usec = 500'000}};
constexpr itimerval kStopped = {};

}  // namespace

Progress::Progress(size_t total) : total_(total), on_terminal_(isatty(STDERR_FILENO) != 0) {
  if (!on_terminal_) return;
  struct sigaction wake = {};
  wake.sa_handler = [](int) {};
  sigaction(SIGALRM, &wake, nullptr);
  setitimer(ITIMER_REAL, &kPace, nullptr);
}

Progress::~Progress() {
  if (on_terminal_) setitimer(ITIMER_REAL, &kStopped, nullptr);
  if (shown_) std::ignore = WriteAll(STDERR_FILENO, "stderr", kEraseLine);
}

void Progress::Show(size_t done) {
  shown_ = true;
  std::ignore =
      WriteAll(STDERR_FILENO, "stderr",
               absl::StrCat(kEraseLine, Grouped(done), " of ", Counted(total_, "module")));
}

}  // namespace spvfit
