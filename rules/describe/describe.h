// Puts into words what only the module itself can say of a need: its source line, and the names
// behind its ids. Few needs are ever reported, so this is done late, and only for those.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analyzer/values/location.h"
#include "rules/needs/derivation.h"
#include "rules/source/source.h"

namespace spvfit {

struct Question {
  Site site;
  Derivation derivation;
  // The values of the specialization constants that the derivation holds under, by SpecId.
  std::map<uint32_t, uint64_t> values;
  // Whether to trace how entry points reach the site.
  bool wants_paths = false;
  // Trace only from the entry points of this name.
  std::optional<std::string> entry_point;

  friend bool operator==(const Question&, const Question&) = default;
};

struct Description {
  Location location;
  // The derivation, in words.
  std::vector<std::string> notes;
  // For each entry point that reaches the site: its name, then the functions that lead there.
  std::vector<std::vector<std::string>> paths;
};

// One for each question.
std::vector<Description> Describe(const Source& source, std::span<const Question> questions);

}  // namespace spvfit
