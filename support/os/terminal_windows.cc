#ifdef _WIN32

#include <cstdlib>

#include "support/os/terminal.h"
#include "support/os/windows_api.h"

namespace spvfit {

// A console that would show escape sequences as text does not count.
bool IsTerminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(
             GetStdHandle(stream == Stream::kOutput ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE),
             &mode) &&
         (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<size_t> WindowWidth() {
  CONSOLE_SCREEN_BUFFER_INFO console{};
  if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &console)) return std::nullopt;
  return console.srWindow.Right - console.srWindow.Left + 1;
}

std::string EnvironmentVariable(const char* name) {
  const wchar_t* value = _wgetenv(Wide(name).c_str());
  return value != nullptr ? Narrow(value) : "";
}

}  // namespace spvfit

#endif
