// SPIR-V 3.3.6, OpTypeSampledImage: from 1.6 on, its image must not have Dim Buffer. Nothing
// samples a buffer, and Vulkan binds a uniform texel buffer to either type.

#include "absl/container/flat_hash_map.h"
#include "analyzer/module/operands.h"
#include "analyzer/query/types.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

Obstacle Run(const RewriteContext& context, Patch& patch) {
  const Module& module = context.module;
  if (context.to < k1_6) return {};
  absl::flat_hash_map<Id, Id> images;
  for (const Instruction type : module.All(Op::OpTypeSampledImage)) {
    if (ImageType::Of(module, type).dim() == spv::Dim::Buffer)
      images[type.result_id()] = type.arg(0);
  }
  if (images.empty()) return {};
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    if (images.contains(it.result_id()) || (it.is(Op::OpName) && images.contains(it.arg(0)))) {
      patch.Remove(it);
      continue;
    }
    const Operands original = OperandsOf(it);
    Operands operands = original;
    ForEachOperand(module, it, [&](const Operand& operand) {
      if (const auto image = images.find(operand.words[0]);
          operand.is_use() && image != images.end())
        operands[operand.words.data() - it.words().data() - 1] = image->second;
    });
    if ((it.is(Op::OpSampledImage) && images.contains(it.type_id())) ||
        (it.is(Op::OpImage) && images.contains(module.Def(it.arg(0)).type_id()))) {
      patch.Replace(it, Op::OpCopyObject, {operands[0], it.result_id(), it.arg(0)});
    } else if (operands != original) {
      patch.Replace(it, it.opcode(), operands);
    }
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kSampledBuffer = {"sampled images of Dim Buffer as plain images",
                                          Rewrite::kRestates, Run};

}  // namespace spvfit
