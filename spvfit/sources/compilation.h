#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/values/location.h"
#include "spvfit/sources/include_graph.h"
#include "spvfit/sources/recipe.h"

namespace spvfit {

// Why a source did not compile.
struct CompileError {
  std::string message;
  // As the compiler names the file. Both are empty or zero if it gave no place.
  std::string file;
  size_t line = 0;
  // The rest of what the compiler said.
  std::vector<std::string> notes;
};

// What a compiler made of a source.
struct Compiled {
  // Empty if there is an error.
  std::string bytes;
  std::optional<CompileError> error;
  // A position among kGlslTargets, if glslang made the module.
  std::optional<size_t> target;
};

// One module that is made from a source.
struct Compilation {
  std::shared_ptr<const SourceTree> tree;
  std::shared_ptr<const Recipe> recipe;
  Macros macros;
  // One of the recipe's; null for glslang.
  const CompilerCommand* command = nullptr;
  // What tells this module from the source's others.
  Macros permutation;
  // Null until the source has been compiled.
  std::shared_ptr<const Compiled> result;

  // Turns a place in the module, or in an error, into a line of the user's files.
  void Place(Location& location) const;
};

// What glslang is told that the file at a position of a tree is called. With no path in them,
// compiled modules are the same wherever the files lie and however their paths are spelt.
std::string AliasOf(size_t position);

}  // namespace spvfit
