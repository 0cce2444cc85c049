#include "tools/dev/bench/staged.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "absl/strings/str_format.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

constexpr size_t kShaders = 10;

double Milliseconds(const std::string& program, std::span<const std::string> modules,
                    size_t other_files) {
  const Scratch repository;
  const auto git = [&](std::vector<std::string> command, const std::string& input = "") {
    command.insert(command.begin(), {"git", "-c", "user.name=bench", "-c", "user.email=bench"});
    const ProcessResult result = RunProcess(command, {repository.path(), input});
    if (result.status != 0) throw std::runtime_error(result.err);
    return result.out.substr(0, result.out.find('\n'));
  };
  git({"init"});
  repository.Write("spvfit.yaml", "{paths: [shaders], profiles: [phone.yaml]}");
  repository.Write("phone.yaml", "extends: android-2022");
  git({"add", "."});
  const std::string blob = git({"hash-object", "-w", "--stdin"}, "text");
  std::string entries;
  for (size_t i = 0; i < other_files; ++i)
    entries += absl::StrFormat("100644 %s\tsource/part%04d/file%06d.cc\n", blob, i / 100, i);
  git({"update-index", "--index-info"}, entries);
  git({"commit", "--quiet", "--no-verify", "--no-gpg-sign", "--message=start"});
  for (size_t i = 0; i < kShaders; ++i) {
    repository.Write(absl::StrFormat("shaders/%d.spv", i),
                     Contents(modules[i * modules.size() / kShaders]));
  }
  git({"add", "shaders"});

  std::array<double, 21> seconds{};
  for (double& time : seconds) {
    const ProcessResult result =
        RunProcess({program, "check", "--no-cache", "--staged"}, {repository.path()});
    if (result.status > 1) throw std::runtime_error(result.err);
    time = result.seconds;
  }
  std::ranges::sort(seconds);
  return seconds[seconds.size() / 2] * 1e3;
}

}  // namespace

std::string TimeStaged(const std::string& program, std::span<const std::string> modules) {
  std::string table = "\n| `check --staged` on ten shaders | spvfit | Goal |\n|---|--:|--:|\n";
  for (const size_t files : {100, 10'000, 100'000}) {
    table += absl::StrFormat("| among %6d files | %6.2f ms | 50 ms |\n", files,
                             Milliseconds(program, modules, files));
  }
  return table;
}

}  // namespace spvfit
