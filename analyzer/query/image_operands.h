#pragma once

#include <cstdint>
#include <span>

#include "analyzer/module/instruction.h"

namespace spvfit {

// The optional operands of an image instruction; none for any other instruction.
class ImageOperands {
 public:
  explicit ImageOperands(Instruction it);

  bool Has(spv::ImageOperandsMask bit) const { return (mask_ & static_cast<uint32_t>(bit)) != 0; }
  // The first id that belongs to a bit, or zero.
  Id Get(spv::ImageOperandsMask bit) const;

 private:
  uint32_t mask_ = 0;
  std::span<const Id> ids_;
};

bool IsGather(Instruction it);

}  // namespace spvfit
