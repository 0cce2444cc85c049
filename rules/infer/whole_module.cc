// Needs that come from the shape of the module.

#include <array>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  // SPIR-V 2.16.1, "Entry Point"; SPV_ARM_graph.
  if (module.entry_points().empty() && !module.Has(Op::OpConditionalEntryPointINTEL)) {
    needs.Require(module.All(Op::OpMemoryModel).front(), "a module with no entry point",
                  {Linkage, GraphARM});
  }
  // SPV_INTEL_function_variants: a specialization decides whether these are declared.
  for (const Instruction it : module.All(Op::OpConditionalCapabilityINTEL)) {
    if (FindEnumerant(OperandKind::kCapability, it.arg(1)) != nullptr)
      needs.Protect(it, "a conditional capability", {it.arg<Capability>(1)});
  }
}

constexpr std::array kDecided = {Linkage};

}  // namespace

const Pass passes::kWholeModule = {"whole module", Run, kDecided};

}  // namespace spvfit
