#include "tools/dev/testing/process.h"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <system_error>

#include "support/os/files.h"

namespace spvfit {
namespace {

std::string Drain(int descriptor) {
  lseek(descriptor, 0, SEEK_SET);
  std::string bytes = std::move(*ReadAll(descriptor, "output", INT64_MAX));
  close(descriptor);
  return bytes;
}

}  // namespace

ProcessResult RunProcess(const std::vector<std::string>& command, const ProcessOptions& options) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, options.directory.c_str());
  std::array<int, 3> streams{};
  for (int i = 0; i < 3; ++i) {
    streams[i] = memfd_create("stream", MFD_CLOEXEC);
    posix_spawn_file_actions_adddup2(&actions, streams[i], i);
  }
  std::ignore = WriteAll(streams[STDIN_FILENO], "input", options.input);
  lseek(streams[STDIN_FILENO], 0, SEEK_SET);

  std::vector<std::string> arguments = command;
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  const auto start = std::chrono::steady_clock::now();
  pid_t pid = 0;
  const int error = posix_spawnp(&pid, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
  int status = 0;
  waitpid(pid, &status, 0);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

  constexpr int kSignalBase = 128;
  close(streams[STDIN_FILENO]);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : kSignalBase + WTERMSIG(status),
          Drain(streams[STDOUT_FILENO]), Drain(streams[STDERR_FILENO]), elapsed.count()};
}

}  // namespace spvfit
