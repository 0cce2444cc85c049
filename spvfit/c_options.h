// The C interface's options.

#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/engine/engine.h"
#include "spvfit/engine/reach.h"

namespace spvfit {

// Every command takes them all, and uses those that bear on it.
struct LibraryOptions {
  // As spvfit_options_add().
  absl::Status Add(std::string_view name, const char* value);

  // Its selection and its targets are those of every command.
  CheckRequest check = {.selection = {.isolated = true}};
  NeedsRequest needs;
  FixRequest fix;
  ReachRequest reach;
  bool verbose = false;
  // A library starts no thread unasked.
  size_t jobs = 1;
  std::map<std::string, std::string> files;
};

}  // namespace spvfit
