// Vulkan, "Varying Subgroup Size" and "Full Subgroups": from SPIR-V 1.6 on, a subgroup's size may
// vary and a workgroup's subgroups are full. So a shader that can tell stays on its side of 1.6.

#include <algorithm>
#include <array>
#include <vector>

#include "absl/strings/str_cat.h"
#include "analyzer/query/constants.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

using spv::BuiltIn;

constexpr std::array kBuiltIns = {BuiltIn::SubgroupSize,   BuiltIn::NumSubgroups,
                                  BuiltIn::SubgroupId,     BuiltIn::SubgroupLocalInvocationId,
                                  BuiltIn::SubgroupEqMask, BuiltIn::SubgroupGeMask,
                                  BuiltIn::SubgroupGtMask, BuiltIn::SubgroupLeMask,
                                  BuiltIn::SubgroupLtMask};

// A quad has four invocations in a subgroup of any size.
bool IsOnQuad(Instruction it) {
  return it.info().token.name().starts_with("OpGroupNonUniformQuad");
}

Obstacle Run(const RewriteContext& context, Patch& /*patch*/) {
  const Module& module = context.module;
  if (!context.Crosses(k1_6) || context.declared.is_kernel) return {};
  const auto obstacle = [&](Instruction it, std::string_view what) {
    return context.FaultAt(
        it, absl::StrCat(what, " depends on a subgroup's size, whose meaning SPIR-V 1.6 changed"));
  };
  std::vector<Instruction> users;
  const auto add = [&](Instruction it) {
    if (!IsOnQuad(it)) users.push_back(it);
  };
  module.ForEach(OpcodeClass::kNonUniform, add);
  module.ForEach(OpcodeClass::kGroup, add);
  module.ForEach({Op::OpTypeCooperativeMatrixKHR, Op::OpTypeCooperativeMatrixNV}, add);
  for (const Instruction it : module.All(Op::OpControlBarrier)) {
    if (FixedValue(module, it.arg(0)) == WordOf(spv::Scope::Subgroup)) add(it);
  }
  if (!users.empty()) {
    const Instruction first = std::ranges::min(users);
    return obstacle(first, NameOf(first.opcode()));
  }
  for (const Decorations::Entry& entry : module.decorations().All(spv::Decoration::BuiltIn)) {
    if (std::ranges::count(kBuiltIns, static_cast<BuiltIn>(entry.value)) != 0)
      return obstacle(entry.instruction,
                      absl::StrCat("BuiltIn ", NameOf(OperandKind::kBuiltIn, entry.value)));
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kSubgroupSize = {.run = Run};

}  // namespace spvfit
