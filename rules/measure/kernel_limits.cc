// What a kernel asks of the limits of an OpenCL or Level Zero device.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/measure/kernel_sizes.h"
#include "rules/measure/pass.h"
#include "rules/measure/workgroup_size.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using enum cl::Limit;

std::vector<Instruction> ParametersOf(const Module& module, Instruction function) {
  std::vector<Instruction> parameters;
  for (Instruction it = module.Next(function);
       it && !it.is(Op::OpLabel) && !it.is(Op::OpFunctionEnd); it = module.Next(it)) {
    if (it.is(Op::OpFunctionParameter)) parameters.push_back(it);
  }
  return parameters;
}

// Compilers pass a struct by value as a pointer with this attribute.
bool IsByValue(const Module& module, Instruction parameter) {
  return std::ranges::any_of(
      module.decorations().All(spv::Decoration::FuncParamAttr, parameter.result_id()),
      [](const Decorations::Entry& it) {
        return static_cast<spv::FunctionParameterAttribute>(it.value) ==
               spv::FunctionParameterAttribute::ByVal;
      });
}

void AddParameters(const Stage& stage, const KernelSizes& sizes, DeviceNeeds& needs) {
  const Module& module = stage.module;
  const Instruction function = module.Def(stage.entry_point.function);
  if (!function.is(Op::OpFunction)) return;
  LimitNeed bytes{
      .limit = kParameterSize, .unit = "bytes of arguments", .site = stage.SiteOf(function)};
  LimitNeed constants{
      .limit = kConstantArgs, .unit = "constant arguments", .site = stage.SiteOf(function)};
  const std::vector<Instruction> parameters = ParametersOf(module, function);
  Amount largest;
  for (const Instruction parameter : parameters) {
    Instruction type = module.ResultType(parameter);
    if (IsByValue(module, parameter)) type = PointeeOf(module, type);
    // An untyped pointer does not say what is passed.
    const Amount size = type ? sizes[type] : Amount::AtLeast(0);
    bytes.amount += size;
    bytes.inputs.push_back(type.result_id());
    largest = Max(largest, size);
    if (StorageClassOf(type) == spv::StorageClass::UniformConstant) constants.amount += 1;
  }
  bytes.arithmetic = absl::StrCat(Counted(std::ssize(parameters), "argument"),
                                  "; the largest takes ", Grouped(largest.value()), " bytes");
  needs.limits.push_back(std::move(bytes));
  needs.limits.push_back(std::move(constants));
}

// Local pointer arguments are sized at launch, and add to this.
void AddLocalMemory(const Stage& stage, const KernelSizes& sizes, DeviceNeeds& needs) {
  LimitNeed need{.limit = kLocalMemSize, .unit = "bytes of local memory"};
  int64_t largest = -1;
  for (const Instruction variable : stage.Variables(spv::StorageClass::Workgroup)) {
    const Amount size = sizes[DataTypeOf(stage.module, variable)];
    need.amount += size;
    need.terms.push_back({stage.SiteOf(variable), size});
    if (size.value() > largest) need.site = stage.SiteOf(variable);
    largest = std::max(largest, size.value());
  }
  needs.limits.push_back(std::move(need));
}

void AddWorkGroupSize(const Stage& stage, DeviceNeeds& needs) {
  const auto size = FindWorkgroupSize(stage);
  if (!size) return;
  constexpr std::array kAxes = {std::pair(kWorkItemSizeX, "work-items along x"),
                                std::pair(kWorkItemSizeY, "work-items along y"),
                                std::pair(kWorkItemSizeZ, "work-items along z")};
  for (size_t axis = 0; axis < kAxes.size(); ++axis) {
    needs.limits.push_back({.limit = kAxes[axis].first,
                            .amount = size->axes[axis],
                            .unit = std::string(kAxes[axis].second),
                            .site = size->site,
                            .inputs = size->InputsOf(axis)});
  }
  needs.limits.push_back({.limit = kWorkGroupSize,
                          .amount = size->invocations(),
                          .unit = "work-items in a work-group",
                          .site = size->site,
                          .arithmetic = size->Arithmetic(),
                          .inputs = size->inputs});
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.model() != spv::ExecutionModel::Kernel) return;
  const KernelSizes sizes(stage.module, stage.constants, stage.analysis.declared.addressing_model);
  AddWorkGroupSize(stage, needs);
  AddLocalMemory(stage, sizes, needs);
  AddParameters(stage, sizes, needs);
  if (const Instruction mode = stage.Mode(spv::ExecutionMode::SubgroupSize))
    needs.sub_group_size = SubGroupSizeNeed{mode.arg(2), stage.SiteOf(mode)};
}

}  // namespace

const DevicePass device_passes::kKernelLimits = {.run = Run, .measures = true};

}  // namespace spvfit
