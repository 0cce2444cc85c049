// What a kernel asks of the limits of an OpenCL or Level Zero device.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "analyzer/query/kernel_types.h"
#include "profiles/model/opencl_environment.h"
#include "rules/measure/kernel_sizes.h"
#include "rules/measure/measure.h"
#include "rules/measure/pass.h"
#include "rules/measure/workgroup_size.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using enum cl::Limit;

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

// The API Specification's limits on the arguments of each kind, and on all the samplers in use.
void AddCounts(const Stage& stage, DeviceNeeds& needs) {
  const Module& module = stage.module;
  const Instruction function = module.Def(stage.entry_point.function);
  const std::vector<Instruction> parameters = ParametersOf(module, function);
  const auto add = [&](cl::Limit limit, int64_t count, std::string_view unit) {
    AddLimit(needs, {.limit = limit,
                     .amount = count,
                     .unit = std::string(unit),
                     .site = stage.SiteOf(function),
                     .since_format = 2});
  };
  const auto count = [&](Op type, std::optional<spv::AccessQualifier> access = std::nullopt) {
    return std::ranges::count_if(parameters, [&](Instruction it) {
      return module.ResultType(it).is(type) &&
             (!access || AccessOf({module.ResultType(it)}) == access);
    });
  };
  using enum spv::AccessQualifier;
  const int64_t written = count(Op::OpTypeImage, WriteOnly);
  add(kReadImageArgs, count(Op::OpTypeImage, ReadOnly), "read-only image arguments");
  add(kWriteImageArgs, written, "write-only image arguments");
  add(kReadWriteImageArgs, written + count(Op::OpTypeImage, ReadWrite), "writable image arguments");
  add(kPipeArgs, count(Op::OpTypePipe), "pipe arguments");
  int64_t samplers = count(Op::OpTypeSampler);
  stage.ForEach({Op::OpConstantSampler}, [&](Instruction /*literal*/) { ++samplers; });
  add(kSamplers, samplers, "samplers");
  // Every device takes this many, so ordinary kernels are spared a row about them.
  if (std::ssize(parameters) > cl::kArgumentCount.full_minimum)
    add(kArguments, std::ssize(parameters), "arguments");
}

// Every sub-group but the last is full, and the last has a work-item at least.
void AddSubGroupCount(const Stage& stage, DeviceNeeds& needs) {
  const Instruction by_id = stage.Mode(spv::ExecutionMode::SubgroupsPerWorkgroupId);
  const Instruction mode = by_id ? by_id : stage.Mode(spv::ExecutionMode::SubgroupsPerWorkgroup);
  if (!mode) return;
  LimitNeed need = {.limit = kSubGroups,
                    .amount = by_id ? AmountOf(stage, mode.arg(2)) : LiteralOf(mode),
                    .unit = "sub-groups in a work-group",
                    .site = stage.SiteOf(mode),
                    .since_format = 2};
  if (by_id) need.inputs = {mode.arg(2)};
  AddLimit(needs, need);
  const uint32_t size = needs.sub_group_size ? needs.sub_group_size->size : 1;
  need.limit = kWorkGroupSize;
  need.unit = "work-items in a work-group";
  need.arithmetic =
      absl::StrCat("the least that ", Counted(need.amount.value(), "sub-group"), " take");
  need.amount = (need.amount.Minus(1) * size) + 1;
  AddLimit(needs, std::move(need));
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
  needs.limits.push_back(sizes.LocalMemoryOf(stage.Variables(spv::StorageClass::Workgroup)));
  AddParameters(stage, sizes, needs);
  AddCounts(stage, needs);
  if (const Instruction mode = stage.Mode(spv::ExecutionMode::SubgroupSize))
    needs.sub_group_size = SubGroupSizeNeed{mode.arg(2), stage.SiteOf(mode)};
  AddSubGroupCount(stage, needs);
}

}  // namespace

const DevicePass device_passes::kKernelLimits = {.run = Run, .measures = true};

}  // namespace spvfit
