#include "tools/dev/bench/bazel_rule.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_format.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;
using Command = std::vector<std::string>;

constexpr size_t kRounds = 21;
constexpr double kMillisecond = 1e-3;

double Milliseconds(const Command& command, const fs::path& directory) {
  const ProcessResult result = RunProcess(command, {.directory = directory});
  if (result.status != 0) throw std::runtime_error(result.out + result.err);
  return result.seconds / kMillisecond;
}

double Median(const Command& command, const fs::path& directory) {
  std::vector<double> times(kRounds);
  std::ranges::generate(times, [&] { return Milliseconds(command, directory); });
  std::ranges::sort(times);
  return times[kRounds / 2];
}

}  // namespace

void BenchBazelRule(const fs::path& runfiles) {
  const Scratch outputs;
  const auto launcher = [&](std::string_view name) -> Command {
    return {"env", "XML_OUTPUT_FILE=" + (outputs.path() / "test.xml").string(),
            "TEST_UNDECLARED_OUTPUTS_DIR=" + outputs.path().string(),
            absl::StrFormat("tools/bazel/tests/%s.sh", name)};
  };
  std::cout << "\n| `spvfit_test` | One module | 1,000 modules |\n|---|--:|--:|\n";
  for (const auto& [command, one, many] :
       {std::array{"check", "fits_test", "thousand_test"},
        std::array{"reach", "reach_test", "thousand_reach_test"}})
    std::cout << absl::StrFormat("| %s | %.1f ms | %.1f ms |\n", command,
                                 Median(launcher(one), runfiles), Median(launcher(many), runfiles));
  const Command test = launcher("thousand_test");
  const double whole = Median(test, runfiles);

  // The script's share would drown in the noise of a difference, so it is timed around a stand-in
  // for the program, which only counts its starts.
  const Scratch copy;
  fs::copy(runfiles, copy.path(), fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  fs::remove(copy.path() / "tools/spvfit");
  fs::permissions(copy.Write("tools/spvfit", "#!/bin/sh\necho >> starts\n"), fs::perms::owner_all);
  const double script = Median(test, copy.path());
  const double starts = static_cast<double>(copy.Read("starts").size()) / kRounds;

  std::cout << absl::StrFormat(
      "\n| Job | Starts of spvfit | In all | The script's share |\n|---|--:|--:|--:|\n"
      "| `spvfit_test` on 1,000 modules | %g | %.2f ms | %.2f ms |\n",
      starts, whole, script);
}

}  // namespace spvfit
