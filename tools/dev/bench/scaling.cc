#include "tools/dev/bench/scaling.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "spvfit/report/format.h"
#include "tools/dev/bench/shapes.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

constexpr size_t kMegabyte = 1'000'000;

std::string Cell(const Cost& cost) {
  return absl::StrFormat(" %.0f ms, %.0f MB |", cost.seconds * 1e3, cost.peak_megabytes);
}

}  // namespace

Cost CostOf(std::vector<std::string> command) {
  // Through GNU time, since a child's own figure starts from its parent's.
  command.insert(command.begin(),
                 {"sh", "-c", R"(exec time --quiet --format=%M "$@" >/dev/null)", "sh"});
  const ProcessResult result = RunProcess(command);
  if (result.status > 1) throw std::runtime_error(result.err);
  // The figure follows any warnings.
  const std::string peak = result.err.substr(result.err.rfind('\n', result.err.size() - 2) + 1);
  return {result.seconds, std::stod(peak) * 1024 / kMegabyte};
}

void BenchLargeModules(const std::string& program) {
  const Scratch scratch;
  std::map<std::string, std::string> rows;
  for (const size_t megabytes : {1, 10, 100}) {
    for (const auto& [name, module] : MakeShapes(megabytes * kMegabyte)) {
      const std::string file = scratch.Write("module.spv", module);
      const auto best_of_three = [](const std::vector<std::string>& command) {
        return std::ranges::min({CostOf(command), CostOf(command), CostOf(command)}, {},
                                &Cost::seconds);
      };
      rows[absl::StrCat("`needs`, ", name)] += Cell(best_of_three({program, "needs", file}));
      rows[absl::StrCat("`check`, ", name)] +=
          Cell(best_of_three({program, "check", "--no-cache", file, "--profile=android-2022"}));
    }
  }
  std::cout << "\n| One module, not validated | 1 MB | 10 MB | 100 MB |\n|---|--:|--:|--:|\n";
  for (const auto& [job, cells] : rows) std::cout << "| " << job << " |" << cells << '\n';
}

void BenchManyModules(const std::string& program, std::span<const std::string> files) {
  const Scratch scratch;
  for (size_t i = 0; i < 100'000; ++i) {
    std::filesystem::create_symlink(files[i % files.size()],
                                    scratch.path() / absl::StrCat(i, ".spv"));
  }
  std::cout << "\n| `check -p android-2022` on 100,000 modules | Time and peak |\n|---|--:|\n";
  for (const Format* format : AllFormats()) {
    std::cout << "| " << format->name << " |"
              << Cell(CostOf({program, "check", "--no-cache", scratch.path(),
                              "--profile=android-2022", absl::StrCat("--format=", format->name)}))
              << '\n';
  }
}

}  // namespace spvfit
