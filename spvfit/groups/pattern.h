#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace spvfit {

inline constexpr std::string_view kNamePlaceholder = "{name}";

// The part of a pattern before its first wildcard or placeholder.
std::string_view FixedStart(std::string_view pattern);

// Whether a glob, which may have "{name}" in it, matches a path. Gives the longest text that
// "{name}" can then stand for, which is empty if the pattern has none.
std::optional<std::string_view> MatchPattern(std::string_view pattern, std::string_view path);

// The names of many things, which a pattern searches without trying every name.
class NameTable {
 public:
  struct Row {
    std::string name;
    size_t item = 0;
  };
  struct Match {
    size_t item = 0;
    // As MatchPattern() gives it.
    std::string_view capture;
  };

  explicit NameTable(std::vector<Row> rows);

  // One for each item, in their order. A pattern that is exactly some name means only that name,
  // whatever characters are in it.
  std::vector<Match> Find(std::string_view pattern) const;

 private:
  // Sorted by name.
  std::vector<Row> rows_;
};

}  // namespace spvfit
