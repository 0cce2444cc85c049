#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace spvfit {

// By the limit's name; empty where the amount cannot be folded.
using Usage = std::map<std::string, std::optional<int64_t>>;

// The usage of each of a module's entry points. Few are distinct, so each of those is kept once.
struct Usages {
  // For each entry point, an index into `distinct`.
  std::vector<uint32_t> rows;
  std::vector<Usage> distinct;

  size_t size() const { return rows.size(); }
  const Usage& operator[](size_t entry_point) const { return distinct[rows[entry_point]]; }

  friend bool operator==(const Usages&, const Usages&) = default;
};

}  // namespace spvfit
