// SPIR-V 3.3.18, OpAtomicCompareExchangeWeak, and 3.3.15, OpLessOrGreater: each was removed, and
// "has the same semantics as" an instruction that stays.

#include <array>
#include <utility>

#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

constexpr std::array kSynonyms = {
    std::pair(Op::OpAtomicCompareExchangeWeak, Op::OpAtomicCompareExchange),
    std::pair(Op::OpLessOrGreater, Op::OpFOrdNotEqual)};

Obstacle Run(const RewriteContext& context, Patch& patch) {
  for (const auto& [removed, synonym] : kSynonyms) {
    if (context.to <= FindOpcode(removed)->token.requirement().max_version) continue;
    for (const Instruction it : context.module.All(removed))
      patch.Replace(it, synonym, OperandsOf(it));
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kRemovedOpcodes = {"removed instructions as their synonyms",
                                           Rewrite::kRestates, Run};

}  // namespace spvfit
