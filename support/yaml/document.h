// Parses YAML so that every byte is either understood or an error. yaml-cpp's own loader stops
// without a word at the end of the first thing that it can take for a document.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "support/text/errors.h"

namespace spvfit {

// An alias counts as all the values that it stands for, and a long text as several.
inline constexpr size_t kMaxYamlValues = 1'000'000;

struct YamlNode {
  enum Kind : uint8_t { kNull, kScalar, kList, kMapping };
  Kind kind = kNull;
  int line = 1;
  std::string text;
  // A list's items, or a mapping's keys and values in turn. An alias is its anchor's node.
  std::vector<const YamlNode*> children;
};

// The nodes refer to each other, so they can be moved but not copied. The first is the root.
using YamlDocument = std::deque<YamlNode>;

// Takes any of YAML's encodings. An error names the file and the line.
absl::StatusOr<YamlDocument> ParseYaml(std::string_view bytes, const std::string& file,
                                       size_t max_values = kMaxYamlValues);

}  // namespace spvfit
