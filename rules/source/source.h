// Reads a module in whichever form it is kept.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "analyzer/module/loader.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

struct ReadOptions {
  // For assembly text that states none.
  std::optional<Version> assembly_version;
  // Without that: take the lowest version that is valid, not only the lowest that the grammar
  // allows.
  bool seek_valid_version = true;
  // The bytes come from within a larger file, where padding is harmless.
  bool is_part = false;
};

struct Source {
  Module module;
  // The assembly text that it came from, a view of the input; empty for a binary.
  std::string_view text;
  // Nothing stated a version, so the module has the lowest that suits it.
  bool version_assumed = false;
  Form form = Form::kBinary;
  // After the last instruction of a binary file that holds nothing else.
  size_t trailing_bytes = 0;
};

// The modules in a file, as views of it: several for some text, else the whole. With `embedded`,
// those inside any other bytes too, and none if it holds no SPIR-V in any form.
std::vector<std::string_view> SplitIntoModules(std::string_view bytes, bool embedded);

// Takes a binary, assembly text, or an array in C or Rust.
std::variant<Source, LoadFault> ReadSource(std::string_view bytes, const ReadOptions& options = {});

}  // namespace spvfit
