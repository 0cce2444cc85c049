// SPIR-V 3.2.13, "Image Operands": SignExtend and ZeroExtend are missing before 1.4, and the hint
// Nontemporal before 1.6. Without the first two, an access has the signedness of the image's
// sampled type (Vulkan, "Signedness of SPIR-V Image Accesses").

#include <cstdint>
#include <map>

#include "absl/strings/str_cat.h"
#include "analyzer/module/operands.h"
#include "analyzer/query/types.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

using Mask = spv::ImageOperandsMask;

bool IsRedundant(const Module& module, Instruction access, Mask bit) {
  if (bit == Mask::Nontemporal) return true;
  const Instruction sampled =
      module.Def(ImageType::Of(module, module.TypeOf(access.arg(0))).sampled_type());
  return IsInteger(sampled) && IsSigned(sampled) == (bit == Mask::SignExtend);
}

// None of the bits has words of its own.
void RemoveBits(const Module& module, Instruction it, uint32_t bits, Patch& patch) {
  Operands operands;
  ForEachOperand(module, it, [&](const Operand& operand) {
    if (operand.spec.kind != OperandKind::kImageOperands) {
      operands.insert(operands.end(), operand.words.begin(), operand.words.end());
    } else if (operand.words[0] != bits || operand.spec.quantifier == Quantifier::kOne) {
      operands.push_back(operand.words[0] & ~bits);
    }
  });
  patch.Replace(it, it.opcode(), operands);
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  std::map<Instruction, uint32_t> removed;
  for (const EnumerantUse& use : context.module.enumerant_uses()) {
    const auto bit = static_cast<Mask>(use.token->value);
    if (use.kind != OperandKind::kImageOperands ||
        use.token->requirement().min_version <= context.to ||
        (bit != Mask::SignExtend && bit != Mask::ZeroExtend && bit != Mask::Nontemporal))
      continue;
    if (!IsRedundant(context.module, use.user, bit)) {
      return context.FaultAt(
          use.user,
          absl::StrCat(
              use.token->name(),
              " needs SPIR-V 1.4 here, since the image's sampled type does not say the same"));
    }
    removed[use.user] |= use.token->value;
  }
  for (const auto& [it, bits] : removed) RemoveBits(context.module, it, bits, patch);
  return {};
}

}  // namespace

const Rewrite rewrites::kImageOperands = {"image operands that change no result", Rewrite::kDrops,
                                          Run};

}  // namespace spvfit
