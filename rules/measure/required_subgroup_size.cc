// The subgroup size that the application says it will require.

#include <algorithm>
#include <bit>

#include "absl/strings/str_cat.h"
#include "rules/measure/measure.h"
#include "rules/measure/workgroup_size.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using enum vk::Property;

struct Request {
  std::string entry_point;
  int64_t size;
  vk::Condition stage;
  Amount invocations;
};

// A device with only one size has it without being asked.
bool IsOnlySize(const Target& target, int64_t size) {
  const auto& stated = target.profile().limits;
  const auto agrees = [&](vk::Property bound) {
    return stated.contains(bound) ? stated.at(bound) == size
                                  : !target.profile().vulkan->unknown_properties.contains(bound);
  };
  return stated.contains(subgroupSize) &&
         std::ranges::all_of(std::array{subgroupSize, minSubgroupSize, maxSubgroupSize}, agrees);
}

std::optional<Shortfall> JudgeControl(const Target& target, const Request& request) {
  const std::array<vk::Condition, 2> conditions = {vk::Feature::subgroupSizeControl, request.stage};
  const vk::Condition weakest =
      std::ranges::min(conditions, {}, [&](vk::Condition it) { return target.Meets(it); });
  const Offer offer = target.Meets(weakest);
  if (offer == Offer::kYes) return std::nullopt;
  return Shortfall{.subject = vk::SubjectOf(weakest),
                   .message = absl::StrCat("requiring a subgroup size of ", request.size, " for ",
                                           request.entry_point, " needs ", vk::Describe(weakest)),
                   .unknown = offer == Offer::kUnknown ||
                              target.profile().vulkan->unknown_properties.contains(subgroupSize),
                   .vuid = "VUID-VkPipelineShaderStageCreateInfo-pNext-02755",
                   .lacks = weakest};
}

std::optional<Shortfall> JudgeBound(const Target& target, const Request& request,
                                    vk::Property bound, std::string_view vuid) {
  const auto [value, exact] = target.ValueOf(bound);
  if (value && (bound == minSubgroupSize ? request.size >= *value : request.size <= *value))
    return std::nullopt;
  const bool known = value && exact;
  return Shortfall{.subject = vk::NameOf(bound),
                   .message = absl::StrCat(request.entry_point, " requires a subgroup size of ",
                                           request.size, "; ", vk::NameOf(bound), " is ",
                                           known ? absl::StrCat(*value) : "unknown"),
                   .unknown = !known,
                   .needed = request.size,
                   .allowed = known ? value : std::nullopt,
                   .vuid = vuid};
}

// The first rule that fails or, if none does, the first that is left open.
std::optional<Shortfall> Judge(const Target& target, const Request& request) {
  if (IsOnlySize(target, request.size)) return std::nullopt;
  std::optional<Shortfall> control = JudgeControl(target, request);
  // Without the feature, its limits mean nothing.
  if (target.Meets(vk::Feature::subgroupSizeControl) == Offer::kNo) return control;
  const Amount count = request.invocations.RoundedUpTo(request.size).value() / request.size;
  const Amount subgroups = request.invocations.exact() ? count : Amount::AtLeast(count.value());
  std::optional<Shortfall> open;
  for (const std::optional<Shortfall>& shortfall :
       {control,
        JudgeBound(
            target, request, minSubgroupSize,
            "VUID-VkPipelineShaderStageRequiredSubgroupSizeCreateInfo-requiredSubgroupSize-02761"),
        JudgeBound(
            target, request, maxSubgroupSize,
            "VUID-VkPipelineShaderStageRequiredSubgroupSizeCreateInfo-requiredSubgroupSize-02762"),
        ShortfallOf(target, maxComputeWorkgroupSubgroups, subgroups, subgroups, request.entry_point,
                    absl::StrCat("subgroups of ", request.size, " invocations"))}) {
    if (shortfall && !shortfall->unknown) return shortfall;
    if (!open) open = shortfall;
  }
  return open;
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const std::optional<uint32_t> size = stage.options.subgroup_size;
  if (!size ||
      !stage.Is({Model::GLCompute, Model::TaskEXT, Model::MeshEXT, Model::TaskNV, Model::MeshNV}))
    return;
  if (!std::has_single_bit(*size)) {
    needs.breaches.push_back(
        {absl::StrCat("the required subgroup size, ", *size, ", is not a power of two"),
         "VUID-VkPipelineShaderStageRequiredSubgroupSizeCreateInfo-requiredSubgroupSize-02760",
         stage.entry_point.instruction});
    return;
  }
  const WorkgroupSize workgroup =
      FindWorkgroupSize(stage).value_or(WorkgroupSize{.site = stage.entry_point.instruction});
  const Request request = {std::string(stage.entry_point.name), *size,
                           stage.SupportedIn(requiredSubgroupSizeStages), workgroup.invocations()};
  needs.joint.push_back({[request](const Target& target) { return Judge(target, request); },
                         "VUID-VkPipelineShaderStageCreateInfo-pNext-02756", workgroup.site,
                         workgroup.inputs});
}

}  // namespace

const DevicePass device_passes::kRequiredSubgroupSize = {.run = Run};

}  // namespace spvfit
