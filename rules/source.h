// Reads a module in whichever form it is kept.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "analyzer/loader.h"

namespace spvfit {

struct ReadOptions {
  // For assembly text that states none.
  std::optional<Version> assembly_version;
  // False once SPIRV-Tools' validator has crashed on this module.
  bool may_validate = true;
};

struct Source {
  Module module;
  // The assembly text that it came from, a view of the input; empty for a binary.
  std::string_view text;
  // Nothing stated a version, so the module has the lowest that suits it.
  bool version_assumed = false;
};

std::variant<Source, Malformed> ReadSource(std::string_view bytes, const ReadOptions& options = {});

}  // namespace spvfit
