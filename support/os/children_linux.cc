#ifdef __linux__

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <fstream>

#include "support/os/children.h"

namespace spvfit {
namespace {

class ForkedChild : public Child {
 public:
  explicit ForkedChild(pid_t pid) : pid_(pid) {}
  ForkedChild(const ForkedChild&) = delete;
  ForkedChild& operator=(const ForkedChild&) = delete;
  ~ForkedChild() override {
    kill(pid_, SIGKILL);
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

 private:
  pid_t pid_;
};

}  // namespace

std::vector<std::string> WholeEnvironment() {
  std::vector<std::string> variables;
  for (char** it = environ; *it != nullptr; ++it) variables.emplace_back(*it);
  return variables;
}

// reproc can fork too, but then closes every possible descriptor, which takes milliseconds.
absl::StatusOr<std::unique_ptr<Child>> Fork(absl::FunctionRef<void()> body) {
  const pid_t pid = fork();
  if (pid < 0) return SystemError(errno, "cannot start a worker");
  if (pid == 0) body();
  return std::make_unique<ForkedChild>(pid);
}

size_t MemoryInUse() {
  // proc_pid_statm(5): the second number is the count of resident pages.
  size_t mapped = 0;
  size_t resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace spvfit

#endif
