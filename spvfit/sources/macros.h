// The macros that a source is compiled with, and their combinations.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/text/errors.h"

namespace spvfit {

// Of one source.
inline constexpr size_t kMaxPermutations = 4096;

struct Macro {
  std::string name;
  // Empty if the macro is left undefined.
  std::optional<std::string> value;

  friend bool operator==(const Macro&, const Macro&) = default;
};

using Macros = std::vector<Macro>;

// A macro, and each value that a project gives it.
struct Define {
  std::string name;
  std::vector<std::optional<std::string>> values;
};

// Fails unless the macro can be written as one #define line.
absl::Status CheckMacro(const Macro& macro);

// From "NAME[=VALUE]". As in glslc, a name alone is defined as nothing.
absl::StatusOr<Define> ParseDefine(std::string_view text);

// Every combination, with the last macro changing fastest. Fails past kMaxPermutations.
absl::StatusOr<std::vector<Macros>> PermutationsOf(std::span<const Define> defines);

// "A=1,B=2", without the macros that are undefined.
std::string NameOfPermutation(const Macros& macros);

// What sets some of a source's permutations apart from the `others`, as alternatives such as
// "USE_FP16=1" and "QUALITY=1 or 2, FOG undefined". Empty if there are no others.
std::vector<std::string> ConditionsFor(std::span<const Macros* const> chosen,
                                       std::span<const Macros* const> others);

}  // namespace spvfit
