// Reads a module in whichever form it is kept.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "analyzer/module/loader.h"

namespace spvfit {

struct ReadOptions {
  // For assembly text that states none.
  std::optional<Version> assembly_version;
  // False once SPIRV-Tools' validator has crashed on this module.
  bool may_validate = true;
  // For a part of a larger file, the lines that precede it.
  size_t lines_before = 0;
};

struct Source {
  Module module;
  // The assembly text that it came from, a view of the input; empty for a binary.
  std::string_view text;
  // Nothing stated a version, so the module has the lowest that suits it.
  bool version_assumed = false;
  size_t lines_before = 0;
  // It was written as an array in C or Rust.
  bool from_array = false;
};

// The modules in a file, as views of it: several for some text, else the whole. With `embedded`,
// those inside any other bytes too, and none if it holds no SPIR-V in any form.
std::vector<std::string_view> SplitIntoModules(std::string_view bytes, bool embedded);

// Takes a binary, assembly text, or an array in C or Rust.
std::variant<Source, LoadFault> ReadSource(std::string_view bytes, const ReadOptions& options = {});

}  // namespace spvfit
