#ifndef _WIN32

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include "support/os/terminal.h"

namespace spvfit {

bool IsTerminal(Stream stream) {
  return isatty(stream == Stream::kOutput ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

std::optional<size_t> WindowWidth() {
  winsize size = {};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

std::string EnvironmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace spvfit

#endif
