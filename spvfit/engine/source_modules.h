// Decides which of a run's files are sources, and which modules each is to give.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/config/config.h"
#include "spvfit/modules/modules.h"
#include "spvfit/results/results.h"

namespace spvfit {

struct SourceSearch {
  const FileSystem& files;
  const Config& config;
  const WantedFiles& wanted;
  // What the command line adds to every recipe.
  Recipe typed;
  // The paths that were named, and not found in a directory.
  std::vector<std::string> named;
  // If set, the run is about a change, and a source counts only if the change touches its tree.
  std::function<bool(const std::string& path)> is_changed;
  // The change affects the other sources too, as one to the settings does.
  bool affects_all = false;
};

struct TakenSources {
  // Still to be compiled.
  std::vector<ModuleInput> modules;
  // All that any source includes, even one that gives no module.
  std::vector<std::string> includes;
};

// Takes the sources out of `inputs`.
absl::StatusOr<TakenSources> TakeSources(const SourceSearch& search, std::vector<InputFile>& inputs,
                                         std::vector<UncheckedSource>& unchecked);

// Where a binary stands if it ships in the source's place.
std::array<std::string, 2> BinariesOf(std::string_view source);

}  // namespace spvfit
