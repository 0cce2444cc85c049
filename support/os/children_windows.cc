#ifdef _WIN32

#include <fcntl.h>

#include <cstdint>
#include <cstdlib>
#include <cwchar>
#include <memory>
#include <ratio>
#include <utility>

#include "support/os/children.h"
#include "support/os/windows_api.h"

namespace spvfit {

// Windows keeps a status for as long as a handle to the process is open.
void KeepExitStatuses() {}

reproc::handle HandleForChild(const Descriptor& descriptor) {
  return HandleOf(descriptor.number());
}

std::vector<std::string> WholeEnvironment() {
  std::vector<std::string> variables;
  wchar_t* block = GetEnvironmentStringsW();
  if (block == nullptr) return variables;
  for (const wchar_t* it = block; *it != L'\0'; it += std::wcslen(it) + 1)
    variables.push_back(Narrow(it));
  FreeEnvironmentStringsW(block);
  return variables;
}

Descriptor DivertStandardOutput() {
  Descriptor output(_dup(kStandardOutput));
  _dup2(OpenFile("NUL", OpenMode::kWrite).number(), kStandardOutput);
  return output;
}

void CrashQuietly() {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  _set_abort_behavior(0, _WRITE_ABORT_MSG | _CALL_REPORTFAULT);
}

bool StartThread(void (*body)(void*), void* argument, size_t stack_bytes) {
  using Call = std::pair<void (*)(void*), void*>;
  const auto start = [](void* given) -> DWORD {
    const std::unique_ptr<Call> call(static_cast<Call*>(given));
    call->first(call->second);
    return 0;
  };
  auto* call = new Call(body, argument);
  HANDLE thread =
      CreateThread(nullptr, stack_bytes, start, call, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
  if (thread == nullptr) delete call;
  return thread != nullptr && CloseHandle(thread);
}

std::chrono::milliseconds ProcessorTime() {
  using Ticks = std::chrono::duration<int64_t, std::ratio<1, 10'000'000>>;
  const auto ticks = [](FILETIME it) {
    return Ticks(int64_t{it.dwHighDateTime} << 32 | it.dwLowDateTime);
  };
  FILETIME unused{};
  FILETIME kernel{};
  FILETIME user{};
  GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
  return std::chrono::duration_cast<std::chrono::milliseconds>(ticks(kernel) + ticks(user));
}

size_t MemoryInUse() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.WorkingSetSize;
}

}  // namespace spvfit

#endif
