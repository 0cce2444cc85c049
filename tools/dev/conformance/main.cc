// Runs the cases and the corpus of a folder; docs/development.md gives its layout.
//
// usage: conformance SPVFIT FOLDER PINS [--update]

#include <cstdlib>
#include <exception>
#include <fstream>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "tools/dev/conformance/suite.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

std::vector<ValidModule> LoadValid(Suite& suite, std::span<const CorpusEntry> corpus) {
  std::vector<ValidModule> modules;
  for (const CorpusEntry& entry : corpus) {
    if (!entry.valid) continue;
    auto read = ReadSource(Contents(entry.path), {.assembly_version = entry.version});
    auto* source = std::get_if<Source>(&read);
    suite.Expect(source != nullptr, entry.name, "does not load");
    if (source != nullptr) modules.push_back({entry.name, std::move(source->module)});
  }
  return modules;
}

// The figures belong to one corpus, so any other fails here until its own are pinned.
void ComparePins(Suite& suite, const std::filesystem::path& file, bool update) {
  if (update) std::ofstream(file) << suite.figures();
  const std::string pins = Contents(file);
  const auto lines_missing_from = [](std::string_view text, std::string_view other,
                                     std::string_view mark) {
    std::string missing;
    for (const std::string_view line : absl::StrSplit(text, '\n', absl::SkipEmpty())) {
      if (other.find(absl::StrCat(line, "\n")) == std::string_view::npos)
        absl::StrAppend(&missing, "\n", mark, line);
    }
    return missing;
  };
  suite.Expect(pins == suite.figures(), file.string(),
               absl::StrCat("differs; if that is right, run again with --update",
                            lines_missing_from(pins, suite.figures(), "- "),
                            lines_missing_from(suite.figures(), pins, "+ ")));
}

int Main(std::span<char*> args) {
  // Under ASan, a crash in SPIRV-Tools must stay the plain signal that spvfit expects.
  setenv("ASAN_OPTIONS", "handle_segv=0", 0);
  Suite suite(args[1], args[2]);
  const std::vector<CorpusEntry> corpus = ReadManifest(suite.folder());
  const std::vector<ValidModule> valid = LoadValid(suite, corpus);
  suite.Record(
      absl::StrCat("A corpus of ", corpus.size(), " modules, ", valid.size(), " of them valid."));
  RunCases(suite);
  CheckCorpus(suite, corpus);
  RunPipelines(suite);
  CompareDecoding(suite, valid);
  ExerciseFix(suite, valid);
  ExerciseVersions(suite, valid);
  ImportDevices(suite);
  CompareFleets(suite, corpus);
  CompareReach(suite, corpus);
  ComparePins(suite, std::filesystem::path(args[3]) / "figures.txt",
              args.size() > 4 && args[4] == std::string_view("--update"));
  std::cout << "conformance: " << suite.passed() << " passed, " << suite.failed() << " failed\n";
  return suite.failed() == 0 ? 0 : 1;
}

}  // namespace
}  // namespace spvfit

int main(int argc, char** argv) try {
  return spvfit::Main(std::span(argv, argc));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
