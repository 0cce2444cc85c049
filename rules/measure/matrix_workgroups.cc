// A workgroup that uses cooperative matrices must be whole subgroups along x.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/measure/workgroup_size.h"

namespace spvfit {
namespace {

using enum vk::Property;

// The smallest subgroups that an application could get. Without them, nothing is known to fail.
std::optional<int64_t> SmallestSubgroup(const Target& target) {
  const Offer control = target.Meets(vk::Feature::subgroupSizeControl);
  const auto [size, exact] = target.ValueOf(control == Offer::kNo ? subgroupSize : minSubgroupSize);
  return exact ? size : std::nullopt;
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  Instruction matrix;
  stage.ForEach({Op::OpTypeCooperativeMatrixKHR}, [&](Instruction it) { matrix = it; });
  const auto size = matrix ? FindWorkgroupSize(stage) : std::nullopt;
  if (!size || !size->axes[0].exact()) return;
  // A default width, usually one, is a placeholder for what the application sets.
  const std::vector<Instruction> inputs = stage.constants.InputsOf(size->InputsOf(0));
  const bool is_placeholder = !inputs.empty() && std::ranges::none_of(inputs, [&](Instruction it) {
    return stage.constants.IsOverridden(it);
  });
  if (is_placeholder) return;
  const auto judge = [width = size->axes[0].value(), required = stage.options.subgroup_size](
                         const Target& target) -> std::optional<Shortfall> {
    const int64_t subgroup = required ? *required : SmallestSubgroup(target).value_or(1);
    if (subgroup == 0 || width % subgroup == 0 ||
        target.Meets(vk::Feature::cooperativeMatrix) == Offer::kNo)
      return std::nullopt;
    return Shortfall{
        .subject = vk::NameOf(subgroupSize),
        .message = absl::StrCat("with cooperative matrices, the workgroup's width, ", width,
                                ", must be a multiple of the subgroup size, ", subgroup)};
  };
  const bool wide =
      stage.constants.Value(matrix.arg(1)) == static_cast<uint64_t>(spv::Scope::Workgroup);
  needs.joint.push_back({.judge = judge,
                         .vuid = wide ? "VUID-VkPipelineShaderStageCreateInfo-module-10169"
                                      : "VUID-VkPipelineShaderStageCreateInfo-module-08987",
                         .site = size->site,
                         .inputs = size->InputsOf(0)});
}

}  // namespace

const DevicePass device_passes::kMatrixWorkgroups = {Run};

}  // namespace spvfit
