#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nlohmann/json_fwd.hpp"
#include "rules/source/source.h"
#include "tools/dev/testing/corpus.h"

namespace spvfit {

// What the parts of a conformance run share.
class Suite {
 public:
  Suite(std::string program, std::filesystem::path folder)
      : program_(std::move(program)), folder_(std::move(folder)) {}

  const std::string& program() const { return program_; }
  const std::filesystem::path& folder() const { return folder_; }

  // Runs spvfit with `--format json`, and gives what it writes. Throws if the run itself fails.
  nlohmann::json Report(std::vector<std::string> arguments) const;
  // The "modules" of that.
  nlohmann::json Modules(std::vector<std::string> arguments) const;

  // Counts one check, and prints `name` and `detail` if it failed.
  void Expect(bool passed, std::string_view name, std::string_view detail);
  void ExpectEqual(std::string_view name, std::string_view actual, std::string_view expected);

  // Adds a line to the figures that are pinned for this corpus.
  void Record(std::string_view line);
  const std::string& figures() const { return figures_; }

  size_t passed() const { return passed_; }
  size_t failed() const { return failed_; }

 private:
  std::string program_;
  std::filesystem::path folder_;
  std::string figures_;
  size_t passed_ = 0;
  size_t failed_ = 0;
};

// A module that the manifest calls valid.
struct ValidModule {
  std::string name;
  Module module;
};

void RunCases(Suite& suite);
void RunPipelines(Suite& suite);
void CheckCorpus(Suite& suite, std::span<const CorpusEntry> corpus);
void CompareDecoding(Suite& suite, std::span<const ValidModule> modules);
void CompareReach(Suite& suite, std::span<const CorpusEntry> corpus);
void ImportDevices(Suite& suite);
void CompareFleets(Suite& suite, std::span<const CorpusEntry> corpus);
void ExerciseFix(Suite& suite, std::span<const ValidModule> modules);
void ExerciseVersions(Suite& suite, std::span<const ValidModule> modules);

}  // namespace spvfit
