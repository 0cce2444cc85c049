// SPIR-V 3.2.5, "Execution Mode": the modes that take ids are missing before 1.2, and Vulkan takes
// LocalSizeId only with maintenance4 (VUID-RuntimeSpirv-LocalSizeId-06434). Without them, a shader
// specializes its size through a constant decorated WorkgroupSize, which overrides the mode in all
// its entry points (SPIR-V 3.2.20, "BuiltIn").

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "analyzer/query/constants.h"
#include "analyzer/query/types.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

using Mode = spv::ExecutionMode;

std::optional<Mode> WithLiterals(Mode mode) {
  switch (mode) {
    case Mode::LocalSizeId:
      return Mode::LocalSize;
    case Mode::LocalSizeHintId:
      return Mode::LocalSizeHint;
    case Mode::SubgroupsPerWorkgroupId:
      return Mode::SubgroupsPerWorkgroup;
    default:
      return std::nullopt;
  }
}

bool IsFixed(const Module& module, Instruction mode) {
  return std::ranges::all_of(mode.args(2), [&](Id id) {
    return FixedValue(module, id).value_or(UINT64_MAX) <= UINT32_MAX;
  });
}

bool HasSizeConstant(const Module& module) {
  return std::ranges::any_of(
      module.decorations().All(spv::Decoration::BuiltIn), [&](const Decorations::Entry& it) {
        return it.value == WordOf(spv::BuiltIn::WorkgroupSize) && IsConstant(module.Def(it.target));
      });
}

// The ids of the size of every workgroup, if one 32-bit vector can hold it; otherwise none.
std::span<const Id> CommonSize(const Module& module) {
  std::span<const Id> size;
  bool is_common = true;
  module.ForEach({Op::OpExecutionMode, Op::OpExecutionModeId}, [&](Instruction it) {
    is_common &= it.arg<Mode>(1) != Mode::LocalSize;
    if (it.arg<Mode>(1) != Mode::LocalSizeId) return;
    is_common &= size.empty() || std::ranges::equal(size, it.args(2));
    size = it.args(2);
  });
  is_common &= std::ranges::all_of(size, [&](Id id) { return WidthOf(module.TypeOf(id)) == 32; });
  return is_common ? size : std::span<const Id>();
}

void AddSizeConstant(const Module& module, std::span<const Id> size, Patch& patch) {
  const Id scalar = patch.TypeWith(Op::OpTypeInt, {32, 0});
  Operands operands = {patch.TypeWith(Op::OpTypeVector, {scalar, 3}), patch.NewId()};
  for (const Id id : size) {
    const bool is_unsigned = module.Def(id).type_id() == scalar;
    operands.push_back(is_unsigned ? id : patch.NewId());
    if (!is_unsigned)
      patch.AddGlobal(Op::OpSpecConstantOp,
                      {scalar, operands.back(), WordOf(Op::OpBitwiseOr), id, id});
  }
  patch.AddGlobal(Op::OpSpecConstantComposite, operands);
  patch.AddDecoration(
      {operands[1], WordOf(spv::Decoration::BuiltIn), WordOf(spv::BuiltIn::WorkgroupSize)});
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  const Module& module = context.module;
  const bool is_shader = !context.declared.is_kernel;
  const bool is_wanted = context.to < k1_2 || context.devices.lacks_local_size_id ||
                         (is_shader && context.to < module.version());
  if (!is_wanted || !module.Has(Op::OpExecutionModeId)) return {};
  const Constants defaults(module, {});
  const std::span<const Id> common_size = CommonSize(module);
  bool is_overridden = is_shader && HasSizeConstant(module);
  for (const Instruction it : module.All(Op::OpExecutionModeId)) {
    const std::optional<Mode> mode = WithLiterals(it.arg<Mode>(1));
    if (!mode) continue;
    const bool is_fixed = IsFixed(module, it);
    if (!is_fixed) {
      if (mode != Mode::LocalSize || !is_shader || (!is_overridden && common_size.empty()))
        continue;
      if (!is_overridden) AddSizeConstant(module, common_size, patch);
      is_overridden = true;
    }
    Operands operands = {it.arg(0), WordOf(*mode)};
    for (const Id id : it.args(2))
      operands.push_back(std::max<uint32_t>(defaults.Value(id).value_or(1), is_fixed ? 0 : 1));
    patch.Replace(it, Op::OpExecutionMode, operands);
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kModeIds = {"execution modes with literals in place of ids",
                                    Rewrite::kRestates, Run};

}  // namespace spvfit
