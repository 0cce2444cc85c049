#pragma once

#include <compare>
#include <cstdint>

#include "analyzer/grammar/requirement.h"

namespace spvfit {

using Id = uint32_t;

// Where an instruction is, as a value that outlives its module. Module::SiteOf() and Module::At()
// convert between the two. Sites of one module compare in the module's order.
struct Site {
  // In bytes, from the start of the binary module. Zero, the header, for no instruction.
  uint32_t offset = 0;
  Op opcode = Op::OpNop;
  // In the needs of a pipeline or a link: the position of the module among the group's members.
  uint32_t member = 0;

  explicit operator bool() const { return offset != 0; }
  friend auto operator<=>(const Site&, const Site&) = default;
};

}  // namespace spvfit
