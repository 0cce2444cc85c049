// The `spec` and `variants` of spvfit.yaml.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "rules/extract/specialization.h"
#include "support/files/glob.h"
#include "support/yaml/reader.h"

namespace spvfit {

struct ConfiguredSpec {
  SpecSetting setting;
  // The position of its entry among `variants`; empty if it is for every module.
  std::optional<size_t> variant;
  int line = 0;
};

// One entry of `variants`.
struct ConfiguredVariant {
  // Empty for every module.
  Globs paths;
  // With its profiles as the user wrote them, and no devices.
  std::optional<NamedVariant> named;
  int line = 0;
};

using GlobReader = absl::FunctionRef<Globs(const std::vector<YamlReader::Value>&)>;

// Either value may be null. The results are Config::variants and Config::specs.
std::pair<std::vector<ConfiguredVariant>, std::vector<ConfiguredSpec>> ReadVariants(
    YamlReader& yaml, const YamlReader::Value* variants, const YamlReader::Value* spec,
    GlobReader read_globs);

}  // namespace spvfit
