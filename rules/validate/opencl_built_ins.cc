// "Built-in Variables" and "cl_khr_subgroup_ballot". Level Zero's guide has only the second.

#include <optional>

#include "absl/strings/str_cat.h"
#include "analyzer/query/types.h"
#include "rules/validate/opencl.h"

namespace spvfit {
namespace {

// Of integers.
struct Shape {
  uint32_t count;
  uint32_t width;
};

constexpr uint32_t kMaskComponents = 4;

std::optional<Shape> ShapeOf(spv::BuiltIn built_in, uint32_t size_t_width) {
  using enum spv::BuiltIn;
  switch (built_in) {
    case GlobalSize:
    case GlobalInvocationId:
    case WorkgroupSize:
    case EnqueuedWorkgroupSize:
    case LocalInvocationId:
    case NumWorkgroups:
    case WorkgroupId:
    case GlobalOffset:
      return Shape{3, size_t_width};
    case GlobalLinearId:
    case LocalInvocationIndex:
      return Shape{1, size_t_width};
    case WorkDim:
    case SubgroupSize:
    case SubgroupMaxSize:
    case NumSubgroups:
    case NumEnqueuedSubgroups:
    case SubgroupId:
    case SubgroupLocalInvocationId:
      return Shape{1, 32};
    case SubgroupEqMask:
    case SubgroupGeMask:
    case SubgroupGtMask:
    case SubgroupLeMask:
    case SubgroupLtMask:
      return Shape{kMaskComponents, 32};
    default:
      return std::nullopt;
  }
}

bool HasShape(const Module& module, Instruction type, Shape shape) {
  const Instruction scalar = ScalarOf(module, type);
  return IsInteger(scalar) && WidthOf(scalar) == shape.width && ComponentCount(type) == shape.count;
}

}  // namespace

void AddOpenClBuiltInFaults(const Analysis& analysis, std::vector<OpenClFault>& faults) {
  const Module& module = analysis.module;
  const spv::AddressingModel addressing = analysis.declared.addressing_model;
  // Any other model is a fault of its own, and gives size_t no width.
  if (addressing != spv::AddressingModel::Physical32 &&
      addressing != spv::AddressingModel::Physical64)
    return;
  for (const Decorations::Entry& entry : module.decorations().All(spv::Decoration::BuiltIn)) {
    const Instruction variable = module.Def(entry.target);
    if (!IsVariable(variable)) continue;
    const auto built_in = static_cast<spv::BuiltIn>(entry.value);
    const std::string_view name = NameOf(OperandKind::kBuiltIn, built_in);
    const auto add = [&](std::string_view rule, bool binds_level_zero) {
      faults.push_back({{.message = absl::StrCat("the built-in ", name, " must be ", rule),
                         .site = module.SiteOf(variable)},
                        std::string(name),
                        binds_level_zero});
    };
    if (VariableClass(variable) != spv::StorageClass::Input)
      add("in the Input storage class", /*binds_level_zero=*/false);
    const auto shape = ShapeOf(built_in, addressing == spv::AddressingModel::Physical32 ? 32 : 64);
    if (shape && !HasShape(module, DataTypeOf(module, variable), *shape)) {
      add(shape->count == 1
              ? absl::StrCat("a ", shape->width, "-bit integer")
              : absl::StrCat("a vector of ", shape->count, " ", shape->width, "-bit integers"),
          /*binds_level_zero=*/shape->count == kMaskComponents);
    }
  }
}

}  // namespace spvfit
