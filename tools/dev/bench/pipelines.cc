#include "tools/dev/bench/pipelines.h"

#include <cstdint>
#include <iostream>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "tools/dev/bench/race.h"
#include "tools/dev/testing/pipelines.h"

namespace spvfit {

void BenchPipelines(const std::string& program, const std::filesystem::path& folder) {
  constexpr size_t kPipelines = 1000;
  std::vector<StagePair> pairs = ReadStagePairs(folder);
  std::erase_if(pairs, [](const StagePair& it) {
    return !it.layers_accept || PipelineStemOf(it.vertex) != PipelineStemOf(it.fragment);
  });
  const Scratch scratch;
  const auto copy = [&](const std::string& name, size_t number, std::string_view stage) {
    // The generator's version makes each copy a module of its own, to be checked afresh.
    constexpr size_t kGeneratorOffset = 8;
    std::string bytes = Contents(folder / "corpus" / name);
    bytes.at(kGeneratorOffset) = static_cast<char>(number);
    bytes.at(kGeneratorOffset + 1) = static_cast<char>(number >> 8);
    scratch.Write(absl::StrCat(number, ".", stage, ".spv"), bytes);
  };
  for (size_t i = 0; i < kPipelines; ++i) {
    copy(pairs[i % pairs.size()].vertex, i, "vert");
    copy(pairs[i % pairs.size()].fragment, i, "frag");
  }
  const auto check = [&](const std::string& config) {
    return Command{program, "check", "--no-cache", "--profile=vulkan-1.4", "--config", config};
  };
  const std::string alone = scratch.Write("alone.yaml", "paths: [.]\n");
  const std::string together = scratch.Write(
      "together.yaml", "paths: [.]\npipelines: [['{name}.vert.spv', '{name}.frag.spv']]\n");
  const auto [with, without] = Race({{check(together)}, 1}, {{check(alone)}, 1}, 9);
  std::cout << absl::StrFormat(
      "\n`check` takes %.0f ms on 2,000 modules, and %.0f ms with their 1,000 pipelines (%+.0f "
      "%%).\n",
      without * 1e3, with * 1e3, ((with / without) - 1) * 100);
}

}  // namespace spvfit
