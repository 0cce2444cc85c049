// Each device of a built-in fleet offers what its report does, and gives the same verdicts.

#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "absl/strings/str_cat.h"
#include "profiles/builtin/shader_values.h"
#include "profiles/fleet/fleet.h"
#include "profiles/fleet/folder.h"
#include "profiles/load/load.h"
#include "rules/extract/extract.h"
#include "rules/judge/check.h"
#include "support/files/paths.h"
#include "support/os/threads.h"
#include "tools/dev/conformance/suite.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

// Each device takes the next so many of the corpus, which goes round many times.
constexpr size_t kModulesForEachDevice = 100;

struct NamedNeeds {
  std::string name;
  ModuleNeeds needs;
};

std::vector<NamedNeeds> NeedsOf(std::span<const CorpusEntry> corpus) {
  std::vector<NamedNeeds> modules;
  for (const CorpusEntry& entry : corpus) {
    if (!entry.valid) continue;
    const std::string bytes = Contents(entry.path);
    const auto source = std::get<Source>(ReadSource(bytes, {.assembly_version = entry.version}));
    modules.push_back(
        {entry.name,
         Extract(source, {.validation = ExtractOptions::Validation::kOwnRules}).value()});
  }
  return modules;
}

// Empty if there is none.
std::string Disagreement(const Target& built_in, const std::string& report,
                         std::span<const NamedNeeds> modules, size_t first_module) {
  absl::StatusOr<Profile> profile = LoadProfile(report);
  if (!profile.ok()) return std::string(profile.status().message());
  const Target whole(*profile);
  KeepShaderLimits(*profile);
  if (Anonymous(*profile) != Anonymous(built_in.profile()))
    return "differs from its report; `./dev fleets` remakes it";
  for (size_t i = 0; i < kModulesForEachDevice; ++i) {
    const auto& [name, needs] = modules[(first_module + i) % modules.size()];
    if (Fits(needs, built_in) != Fits(needs, whole))
      return absl::StrCat("gives another verdict than its report for ", name);
  }
  return "";
}

// A report may belong in another fleet than that of its folder.
std::string ReportOf(const Device& device, const std::string& reports) {
  for (const std::string_view folder : BuiltInFleetNames()) {
    std::string path = JoinPath(JoinPath(reports, folder), device.source + ".json");
    if (Disk().Stat(path).ok()) return path;
  }
  throw std::runtime_error(absl::StrCat("there is no report of ", device.name));
}

}  // namespace

void CompareFleets(Suite& suite, std::span<const CorpusEntry> corpus) {
  const Scratch scratch;
  const std::string reports = scratch.path().generic_string();
  const ProcessResult unpacked = RunProcess(
      {"tar", "-xJf", (suite.folder() / "fleet/reports.tar.xz").string(), "-C", reports});
  if (unpacked.status != 0) throw std::runtime_error(unpacked.err);

  const std::vector<NamedNeeds> modules = NeedsOf(corpus);
  for (const std::string_view name : BuiltInFleetNames()) {
    const Fleet fleet = LoadFleet(std::string(name)).value();
    std::vector<std::string> faults(fleet.devices.size());
    ParallelFor(faults.size(), 0, [&](size_t i) {
      const Device& device = fleet.devices[i];
      faults[i] = Disagreement(fleet.targets[device.target], ReportOf(device, reports), modules,
                               i * kModulesForEachDevice);
    });
    for (size_t i = 0; i < faults.size(); ++i)
      suite.Expect(faults[i].empty(), fleet.devices[i].name, faults[i]);
  }
}

}  // namespace spvfit
