#ifdef _WIN32

#include <direct.h>
#include <fcntl.h>

#include <cerrno>
#include <mutex>
#include <shared_mutex>

#include "support/os/safe_writing.h"
#include "support/os/windows_api.h"

namespace spvfit {
namespace {

std::shared_mutex replacing;

// Windows calls this on a thread of its own, and ends the process once it returns.
BOOL WINAPI AwaitReplacements(DWORD /*event*/) {
  replacing.lock();
  return FALSE;
}

}  // namespace

absl::Status WithoutInterrupts(absl::FunctionRef<absl::Status()> body) {
  static std::once_flag is_installed;
  std::call_once(is_installed, [] { SetConsoleCtrlHandler(AwaitReplacements, TRUE); });
  const std::shared_lock lock(replacing);
  return body();
}

bool MayWrite(const std::string& path) { return OpenFile(path, OpenMode::kWrite).is_open(); }

// The directory takes its parent's rights, and each user has a private one for temporary files.
bool MakePrivateDirectory(const std::string& path) { return _wmkdir(Wide(path).c_str()) == 0; }

// Windows locks no directory, so the lock is a file that is open to one process and then goes.
Descriptor LockDirectory(const std::string& directory) {
  constexpr DWORD kPauseMilliseconds = 10;
  // Access is also denied for a moment while the last holder's file is being deleted.
  constexpr int kMostDenials = 100;
  const std::wstring path = Wide(directory + "/.spvfit-lock.tmp");
  for (int denials = 0;; Sleep(kPauseMilliseconds)) {
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (file != INVALID_HANDLE_VALUE)
      return Descriptor(_open_osfhandle(reinterpret_cast<intptr_t>(file), _O_NOINHERIT));
    const std::error_code error = LastError();
    if (error.value() == ERROR_SHARING_VIOLATION) continue;
    if (error.value() == ERROR_ACCESS_DENIED && ++denials < kMostDenials) continue;
    errno = ErrnoOf(error);
    return {};
  }
}

}  // namespace spvfit

#endif
