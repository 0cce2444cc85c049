#include "tools/dev/bench/reach.h"

#include <filesystem>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "tools/dev/bench/race.h"
#include "tools/dev/bench/scaling.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

// No two dumps are alike, so that none shares a target.
void BenchDumps(const std::string& program, const std::string& modules) {
  std::cout << "\n| `reach` on distinct dumps | Time | For each dump | Peak |\n|---|--:|--:|--:|\n";
  const Scratch dumps;
  size_t written = 0;
  for (const size_t count : {500, 5'000, 50'000}) {
    for (; written < count; ++written) {
      dumps.Write(
          absl::StrCat(written, ".yaml"),
          absl::StrFormat("{extends: vulkan-1.%d, limits: {maxComputeSharedMemorySize: %d}}",
                          written % 5, 16'384 + written));
    }
    const Cost cost =
        CostOf({program, "reach", "--no-cache", modules, "--fleet", dumps.path().string()});
    std::cout << absl::StrFormat("| %d | %.2f s | %.0f us | %.0f MB |\n", count, cost.seconds,
                                 cost.seconds * 1e6 / static_cast<double>(count),
                                 cost.peak_megabytes);
  }
}

}  // namespace

void BenchReach(const std::string& program, std::span<const std::string> files) {
  constexpr size_t kRounds = 9;
  const auto race = [&](const std::string& path) {
    return Race({{{program, "reach", "--no-cache", path}}},
                {{{program, "check", "--no-cache", path, "--profile=android-2022"}}, 1}, kRounds);
  };
  const std::string directory = std::filesystem::path(files.front()).parent_path().string();
  const auto [reach, check] = race(directory);
  std::cout << absl::StrFormat(
      "\n| `reach` over every fleet, with no cache | spvfit | Goal |\n|---|--:|--:|\n"
      "| %d modules | %.0f ms | |\n"
      "| The same, against `check` with one profile | %.2fx | 1.5x |\n"
      "| Its peak | %.0f MB | 150 MB |\n"
      "| One module | %.1f ms | 50 ms |\n",
      files.size(), reach * 1e3, reach / check,
      CostOf({program, "reach", "--no-cache", directory}).peak_megabytes,
      race(files[files.size() / 2]).first * 1e3);
  BenchDumps(program, directory);
}

}  // namespace spvfit
