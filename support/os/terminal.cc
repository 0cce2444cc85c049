#include "support/os/terminal.h"

#include "absl/strings/numbers.h"

namespace spvfit {

std::optional<size_t> TerminalWidth() {
  if (size_t stated = 0; absl::SimpleAtoi(EnvironmentVariable("COLUMNS"), &stated) && stated != 0)
    return stated;
  return WindowWidth();
}

}  // namespace spvfit
