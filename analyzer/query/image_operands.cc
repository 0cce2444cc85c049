#include "analyzer/query/image_operands.h"

#include <algorithm>

namespace spvfit {

ImageOperands::ImageOperands(Instruction it) {
  // Every operand before the mask is one word long.
  const std::span<const OperandSpec> specs = it.info().token.operands();
  const auto spec = std::ranges::find(specs, OperandKind::kImageOperands, &OperandSpec::kind);
  const size_t mask_word = 1 + (spec - specs.begin());
  if (spec == specs.end() || mask_word >= it.size()) return;
  mask_ = it.word(mask_word);
  ids_ = it.words().subspan(mask_word + 1);
}

Id ImageOperands::Get(spv::ImageOperandsMask bit) const {
  if (!Has(bit)) return 0;
  size_t position = 0;
  for (const Token& earlier : InfoOf(OperandKind::kImageOperands).enumerants()) {
    if (earlier.value < static_cast<uint32_t>(bit) && (mask_ & earlier.value) != 0)
      position += earlier.operand_count;
  }
  return position < ids_.size() ? ids_[position] : 0;
}

bool IsGather(Instruction it) {
  return it.is(Op::OpImageGather) || it.is(Op::OpImageDrefGather) ||
         it.is(Op::OpImageSparseGather) || it.is(Op::OpImageSparseDrefGather);
}

}  // namespace spvfit
