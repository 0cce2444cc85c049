#include "tools/dev/bench/sources.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <stdexcept>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "spvfit/sources/languages.h"
#include "tools/dev/bench/race.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

constexpr size_t kRounds = 9;

// With an empty cache, in a repository that holds the whole tree.
double StagedSeconds(const std::string& program, const fs::path& tree, const std::string& source) {
  const Scratch repository;
  const auto run = [&](const Command& command, int worst_status = 0) {
    const ProcessResult result = RunProcess(command, {repository.path()});
    if (result.status > worst_status) throw std::runtime_error(result.err);
    return result.seconds;
  };
  fs::copy(tree, repository.path(), fs::copy_options::recursive);
  run({"git", "init"});
  run({"git", "add", "."});
  run({"git", "-c", "user.name=bench", "-c", "user.email=bench", "commit", "--no-verify",
       "--no-gpg-sign", "--message=start"});
  repository.Write(fs::relative(source, tree), Contents(source) + "\n// Changed.\n");
  run({"git", "add", "."});
  std::array<double, 21> seconds{};
  for (double& time : seconds)
    time = run({program, "check", "--no-cache", "--staged", "--profile=android-2022"}, 1);
  std::ranges::sort(seconds);
  return seconds[seconds.size() / 2];
}

}  // namespace

void BenchSources(const std::string& program, const fs::path& tree) {
  std::vector<std::string> sources;
  for (const auto& entry : fs::recursive_directory_iterator(fs::absolute(tree))) {
    if (StageOfName(entry.path().string())) sources.push_back(entry.path());
  }
  if (sources.empty()) throw std::runtime_error("no GLSL in " + tree.string());
  std::ranges::sort(sources, {}, [](const std::string& file) { return fs::file_size(file); });

  const Scratch scratch;
  const std::string module = scratch.path() / "a.spv";
  // One target must suit every source.
  const std::string target = "vulkan1.2";
  Contender each;
  Contender all = {
      .commands = {{"env", "-C", scratch.path(), "glslc", "-c", "--target-env=" + target}}};
  for (const std::string& source : sources) {
    each.commands.push_back({"glslc", "--target-env=" + target, source, "-o", module});
    each.commands.push_back({"spirv-val", "--target-env", target, "--scalar-block-layout", module});
    all.commands.front().push_back(source);
  }
  const fs::path cache = scratch.path() / "cache";
  const Contender warm = {
      {{program, "check", "--cache-dir", cache, "--profile=android-2022", tree}}, 1};
  Contender cold = warm;
  cold.prepare = [&] { fs::remove_all(cache); };

  std::cout << absl::StrFormat("\n%s: %d sources\n\n%s", tree.string(), sources.size(), kTableHead);
  PrintRow("`check DIR`, first run; `glslc` and `spirv-val` on each", Race(cold, each, 1));
  PrintRow("`check DIR`, first run; one `glslc` over all", Race(cold, all, kRounds));
  PrintRow("`check DIR`, second run; one `glslc` over all", Race(warm, all, kRounds));
  std::cout << absl::StrFormat("\n`check --staged` on one changed shader takes %.0f ms.\n",
                               StagedSeconds(program, tree, sources[sources.size() / 2]) * 1e3);
}

}  // namespace spvfit
