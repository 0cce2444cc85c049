// Times spvfit beside its peers, in one run. docs/performance.md explains the figures.
//
// usage: bench SPVFIT FOLDER [DIRECTORY_OF_MODULES...]
//        bench SPVFIT --commands FOLDER [DIRECTORY_OF_MODULES...]
//        bench SPVFIT --sources DIRECTORY_OF_GLSL

#include <algorithm>
#include <exception>
#include <filesystem>
#include <functional>
#include <iostream>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "analyzer/spirv_tools/spirv_tools.h"
#include "profiles/builtin/builtin.h"
#include "spvfit/report/format.h"
#include "tools/dev/bench/bazel_rule.h"
#include "tools/dev/bench/edits.h"
#include "tools/dev/bench/fixing.h"
#include "tools/dev/bench/in_process.h"
#include "tools/dev/bench/interfaces.h"
#include "tools/dev/bench/pipelines.h"
#include "tools/dev/bench/race.h"
#include "tools/dev/bench/reach.h"
#include "tools/dev/bench/scaling.h"
#include "tools/dev/bench/sources.h"
#include "tools/dev/bench/staged.h"
#include "tools/dev/testing/corpus.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

constexpr size_t kRounds = 9;
constexpr size_t kFewRounds = 3;
// For the races that are close to their goals, where a few rounds would show mostly noise.
constexpr double kLongRaceSeconds = 15;
constexpr double kShortRaceSeconds = 6;
constexpr double kMegabyte = 1e6;

struct Workload {
  std::string name;
  fs::path directory;
  std::vector<std::string> files;
};

Workload WorkloadOf(std::string name, const fs::path& directory) {
  Workload workload{std::move(name), directory};
  for (const auto& entry : fs::recursive_directory_iterator(directory)) {
    if (entry.path().extension() == ".spv") workload.files.push_back(entry.path());
  }
  std::ranges::sort(workload.files, {},
                    [](const std::string& file) { return fs::file_size(file); });
  return workload;
}

class Bench {
 public:
  explicit Bench(std::string program) : program_(std::move(program)) {}

  void Run(const Workload& workload) const {
    std::vector<std::string> modules;
    std::vector<Command> trims;
    size_t bytes = 0;
    for (const std::string& file : workload.files) {
      bytes += modules.emplace_back(Contents(file)).size();
      trims.push_back(
          {"spirv-opt", "--skip-validation", "--trim-capabilities", file, "-o", "/dev/null"});
    }
    std::cout << absl::StrFormat("\n%s: %d modules, %.1f MB\n\n%s", workload.name, modules.size(),
                                 static_cast<double>(bytes) / kMegabyte, kTableHead);
    const std::string directory = workload.directory;
    const std::string& typical = workload.files[workload.files.size() / 2];
    const Contender validator = {{{"spirv-val", directory}}};
    PrintRow("`check DIR`, first run; `spirv-val DIR`",
             Race(FirstRun({directory}), validator, kFewRounds, kLongRaceSeconds));
    PrintRow("The same on one core",
             Race(FirstRun({directory, "-j1"}, {"taskset", "-c", "0"}), validator, kFewRounds));
    PrintRow("`check DIR`, second run; `spirv-val DIR`",
             Race(Check({directory}), validator, kFewRounds, kShortRaceSeconds));
    PrintRow("The same on one core",
             Race(Check({directory, "-j1"}, {"taskset", "-c", "0"}), validator, kFewRounds));
    RunWithChanges(workload, validator);
    PrintRow("`needs DIR`; `spirv-opt --trim-capabilities` on each",
             Race({{{program_, "needs", directory}}}, {trims}, kFewRounds));
    PrintRow("load and infer; `spvBinaryParse`", RaceParsers(modules));
    PrintRow("`check FILE`, first run; `spirv-val FILE`",
             Race(FirstRun({typical}), {{{"spirv-val", typical}}}, kRounds * kRounds));
    PrintRow("`check FILE`, second run; `spirv-val FILE`",
             Race(Check({typical}), {{{"spirv-val", typical}}}, kRounds * kRounds));
    RunProfiles(workload);
    std::cout << absl::StrFormat(
        "\n`needs` peaks at %.1f MB on the directory, and %.1f MB on its largest module (%.2f "
        "MB).\n",
        PeakMegabytes(directory), PeakMegabytes(workload.files.back()),
        static_cast<double>(modules.back().size()) / kMegabyte);
  }

  void RunFormats(const std::string& directory) const {
    const auto check = [&](std::string_view format) {
      return FirstRun({directory, "--profile=android-2022", absl::StrCat("--format=", format)});
    };
    for (const Format* format : AllFormats()) {
      if (format->name == "concise") continue;
      PrintRow(absl::StrCat("`check DIR -p android-2022` as ", format->name, "; as concise"),
               Race(check(format->name), check("concise"), kFewRounds));
    }
  }

 private:
  // `check`, with the benchmark's own cache, started through `launcher` if there is one.
  Contender Check(const Command& arguments, Command launcher = {}) const {
    launcher.insert(launcher.end(), {program_, "check", "--cache-dir", cache_.path() / "cache"});
    launcher.insert(launcher.end(), arguments.begin(), arguments.end());
    return {.commands = {launcher}, .worst_status = 1};
  }

  // The same with an empty cache, which the run fills.
  Contender FirstRun(const Command& arguments, const Command& launcher = {}) const {
    Contender side = Check(arguments, launcher);
    side.prepare = [this] { fs::remove_all(cache_.path() / "cache"); };
    return side;
  }

  // Before each turn, three modules of a copy get another generator's number in their header.
  void RunWithChanges(const Workload& workload, const Contender& validator) const {
    constexpr size_t kGeneratorByte = 8;
    const Scratch copy;
    for (size_t i = 0; i < workload.files.size(); ++i)
      copy.Write(absl::StrCat(i, ".spv"), Contents(workload.files[i]));
    Contender side = Check({copy.path()});
    RunProcess(side.commands.front());
    side.prepare = [&, random = std::mt19937(1)]() mutable {
      for (int i = 0; i < 3; ++i) {
        const std::string name = absl::StrCat(random() % workload.files.size(), ".spv");
        std::string bytes = Contents(copy.path() / name);
        ++bytes[kGeneratorByte];
        copy.Write(name, bytes);
      }
    };
    PrintRow("`check DIR`, three files changed; `spirv-val DIR`",
             Race(side, validator, kFewRounds, kShortRaceSeconds));
  }

  // On the modules that spirv-val accepts for Vulkan 1.3.
  void RunProfiles(const Workload& workload) const {
    const Scratch accepted;
    for (size_t i = 0; i < workload.files.size(); ++i) {
      const std::string bytes = Contents(workload.files[i]);
      const LoadResult loaded = Load(bytes);
      if (!Validate(std::get<Module>(loaded).words(), {.vulkan_minor = 3}))
        accepted.Write(absl::StrCat(i, ".spv"), bytes);
    }
    if (fs::is_empty(accepted.path())) return;
    const std::string directory = accepted.path();
    const Command one = {directory, "--profile", "vulkan-1.3"};
    Command all = {directory};
    for (const BuiltinProfile& builtin : BuiltinProfiles())
      all.push_back(absl::StrCat("--profile=", builtin.name));
    const Contender validator = {{{"spirv-val", "--target-env", "vulkan1.3", directory}}};
    PrintRow("`check DIR -p vulkan-1.3`, first run; `spirv-val` for vulkan1.3",
             Race(FirstRun(one), validator, kFewRounds, kShortRaceSeconds));
    PrintRow("The same, second run", Race(Check(one), validator, kFewRounds));
    PrintRow(
        absl::StrCat("`check DIR` with all ", BuiltinProfiles().size(), " built-ins; with one"),
        Race(FirstRun(all), FirstRun(one), kFewRounds));
  }

  double PeakMegabytes(const std::string& path) const {
    return CostOf({program_, "needs", path}).peak_megabytes;
  }

  std::string program_;
  Scratch cache_;
};

Workload SmallModules(const char* folder, const Scratch& directory) {
  size_t count = 0;
  for (const CorpusEntry& entry : ReadManifest(folder)) {
    if (entry.valid && entry.path.extension() == ".spv" && fs::file_size(entry.path) < kMegabyte)
      directory.Write(std::to_string(count++) + ".spv", Contents(entry.path));
  }
  return WorkloadOf("The corpus's valid binaries under 1 MB", directory.path());
}

// Every command through every interface, and the commands that have no peer but `check`.
void BenchCommands(const std::string& runfiles, const std::string& program, const char* folder,
                   std::span<char*> directories) {
  const Scratch small;
  const Workload shaders = SmallModules(folder, small);
  BenchInterfaces(program, runfiles + "/tools/dev/library_timer/library_timer", shaders.files);
  BenchBazelRule(runfiles);
  BenchPipelines(program, folder);
  BenchFixing(program, small.path().string());
  BenchReach(program, shaders.files);
  for (const char* directory : directories) BenchFixing(program, directory);
}

void Main(std::span<char*> args) {
  if (args.size() == 4 && args[2] == std::string_view("--sources")) {
    BenchSources(args[1], args[3]);
    BenchEdits(args[1], args[3]);
    return;
  }
  if (args.size() >= 4 && args[2] == std::string_view("--commands")) {
    BenchCommands(absl::StrCat(args[0], ".runfiles/spvfit"), args[1], args[3], args.subspan(4));
    return;
  }
  if (args.size() < 3)
    throw std::runtime_error("usage: ./dev bench FOLDER [DIRECTORY_OF_MODULES...]");
  const Bench bench(args[1]);
  const Scratch small;
  const Workload shaders = SmallModules(args[2], small);
  bench.Run(shaders);
  std::cout << "\nThe whole corpus\n\n" << kTableHead;
  bench.RunFormats(fs::path(args[2]) / "corpus");
  std::cout << TimeStaged(args[1], shaders.files);
  BenchLargeModules(args[1]);
  BenchManyModules(args[1], shaders.files);
  for (const char* directory : args.subspan(3)) bench.Run(WorkloadOf(directory, directory));
}

}  // namespace
}  // namespace spvfit

int main(int argc, char** argv) try {
  spvfit::Main(std::span(argv, argc));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
