// Needs that come from the shape of the module, or that join two extensions.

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
  // SPV_EXT_shader_invocation_reorder.
  for (const Instruction it : module.All(Op::OpHitObjectRecordFromQueryEXT))
    needs.Require(it, "a hit object made from a ray query", {RayQueryKHR});
  // SPV_AMD_shader_early_and_late_fragment_tests defines the StencilRef modes. The grammar lists
  // the extension that they build on as if it were an alternative.
  for (const Instruction it : module.All(Op::OpExecutionMode)) {
    constexpr Extension kEarlyAndLate = Extension::SPV_AMD_shader_early_and_late_fragment_tests;
    const Token* mode = FindEnumerant(OperandKind::kExecutionMode, it.word(2));
    if (mode != nullptr && mode->requirement().extensions.contains(kEarlyAndLate))
      needs.Add(it, "an early and late test mode", ExtensionOnly({kEarlyAndLate}));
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
