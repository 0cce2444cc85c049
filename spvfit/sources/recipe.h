// How a source is to be compiled, as the configuration and the command line say.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spvfit/sources/macros.h"
#include "support/files/glob.h"

namespace spvfit {

// A project's own compiler.
struct CompilerCommand {
  std::vector<std::string> arguments;
  // Where it runs: beside the configuration.
  std::string directory;
  int seconds_allowed = 60;
  // In the configuration.
  int line = 0;
};

struct Recipe {
  // From the working directory, in the order in which they are searched.
  std::vector<std::string> include_directories;
  std::vector<Define> defines;
  // A position among kGlslTargets; empty for the lowest that suits the source.
  std::optional<size_t> target;
  // Each makes modules of its own. With none, the source is GLSL for glslang.
  std::vector<CompilerCommand> commands;

  // Adds the other's directories and commands. Its target and its values for a macro win.
  void Add(const Recipe& other);
};

// One entry of the configuration's `sources`.
struct SourceEntry {
  Globs paths;
  Recipe recipe;
  int line = 0;
};

// The sum of the entries that cover a path, which is from the configuration's directory; empty if
// none does.
std::optional<Recipe> RecipeFor(std::span<const SourceEntry> entries, const std::string& path);

// The suffixes of sources: the usual ones, and any that a pattern of the entries ends in.
std::vector<std::string> SourceSuffixes(std::span<const SourceEntry> entries);

}  // namespace spvfit
