#pragma once

#include <map>
#include <optional>

#include "rules/finding.h"
#include "rules/source.h"

namespace spvfit {

// Says where in its source an instruction came from.
class Locator {
 public:
  explicit Locator(const Source& source) : source_(source) {}

  Location Locate(Instruction site);

 private:
  const Source& source_;
  // For assembly text; built on first use.
  std::optional<std::map<Instruction, size_t>> lines_;
};

}  // namespace spvfit
