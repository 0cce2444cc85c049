// Non-uniform reductions and scans (SPIR-V 3.3.24).

#include <array>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;

void Run(const PassContext& context, NeedList& needs) {
  context.module.ForEach(OpcodeClass::kNonUniform, [&](Instruction it) {
    // The grammar would let Clustered enable the opcode and Ballot the operation, but devices
    // offer plain reductions as a feature of their own.
    if (it.info().token.requirement().capabilities.contains(GroupNonUniformArithmetic) &&
        it.arg<spv::GroupOperation>(1) <= spv::GroupOperation::ExclusiveScan) {
      needs.Require(it, "a subgroup reduction or scan", {GroupNonUniformArithmetic},
                    Basis::kOftenOmitted);
    }
  });
}

constexpr std::array kDecided = {GroupNonUniformArithmetic};

}  // namespace

const Pass passes::kGroupOperations = {"group operations", Run, kDecided};

}  // namespace spvfit
