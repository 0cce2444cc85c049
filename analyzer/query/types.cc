#include "analyzer/query/types.h"

namespace spvfit {
namespace {

bool IsStructWith(const Module& module, Instruction type, spv::Decoration decoration) {
  const Instruction element = WithoutArrays(module, type);
  return element.is(Op::OpTypeStruct) && module.decorations().Has(element.result_id(), decoration);
}

bool IsNumericComposite(Instruction type) {
  return IsVector(type) || type.is(Op::OpTypeMatrix) || IsCooperativeMatrix(type);
}

}  // namespace

std::span<const Id> PartsOf(Instruction type) {
  if (type.is(Op::OpTypeStruct)) return type.args();
  if (IsArray(type) || IsNumericComposite(type) || type.is(Op::OpTypeNodePayloadArrayAMDX))
    return type.args().first(1);
  return {};
}

Instruction ScalarOf(const Module& module, Instruction type) {
  while (IsNumericComposite(type)) type = module.Def(type.word(2));
  return type;
}

Instruction WithoutArrays(const Module& module, Instruction type) {
  while (IsArray(type)) type = module.Def(type.word(2));
  return type;
}

Instruction PartAt(const Module& module, Instruction type, uint64_t index) {
  const std::span<const Id> parts = PartsOf(type);
  if (!type.is(Op::OpTypeStruct)) index = 0;
  return index < parts.size() ? module.Def(parts[index]) : Instruction();
}

bool IsBlock(const Module& module, Instruction type) {
  return IsStructWith(module, type, spv::Decoration::Block);
}

bool IsBufferBlock(const Module& module, Instruction type) {
  return IsStructWith(module, type, spv::Decoration::BufferBlock);
}

ImageType ImageType::Of(const Module& module, Instruction type) {
  if (type.is(Op::OpTypeSampledImage)) type = module.Def(type.word(2));
  return {type.is(Op::OpTypeImage) ? type : Instruction()};
}

}  // namespace spvfit
