#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "absl/cleanup/cleanup.h"
#include "support/os/safe_writing.h"

namespace spvfit {

absl::Status WithoutInterrupts(absl::FunctionRef<absl::Status()> body) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  const absl::Cleanup unblock = [&] { pthread_sigmask(SIG_SETMASK, &before, nullptr); };
  return body();
}

bool MayWrite(const std::string& path) { return access(path.c_str(), W_OK) == 0; }

bool MakePrivateDirectory(const std::string& path) { return mkdir(path.c_str(), S_IRWXU) == 0; }

Descriptor LockDirectory(const std::string& directory) {
  Descriptor opened(open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!opened.is_open() || flock(opened.number(), LOCK_EX) != 0) return {};
  return opened;
}

}  // namespace spvfit

#endif
