#include "profiles/model/vulkan_limits.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "profiles/vulkan/required_limits.h"

namespace spvfit {
namespace {

using enum vk::Property;

// The properties that each version or extension lets a device report, but for Booleans: one that is
// not stated is false, as a feature is.
std::vector<std::pair<vk::Condition, vk::PropertySet>> ReportedByOwner() {
  std::map<vk::Condition, vk::PropertySet> reported;
  for (const vk::RequiredLimit& row : vk::ReportedProperties()) {
    if (vk::InfoOf(row.property).type != vk::PropertyType::kBoolean)
      reported[row.owner].insert(row.property);
  }
  return {reported.begin(), reported.end()};
}

class LimitResolver {
 public:
  LimitResolver(const Target& target, PropertyValues& values)
      : target_(target), profile_(target.profile()), values_(values) {}

  void Resolve() {
    for (const vk::RequiredLimit& row : vk::RequiredLimits()) AddMinimum(row);
    static const auto kReported = ReportedByOwner();
    for (const auto& [owner, properties] : kReported) {
      if (target_.Meets(owner) == Offer::kYes) values_.MakeInexact(properties - have_owners_);
    }
    for (const auto& [property, value] : profile_.limits) State(property, value);
    AddDependentMinimums();
    AddDescriptorTotals();
    for (const vk::Property property : profile_.vulkan->unknown_properties) {
      if (!Lacks(property)) values_.MakeInexact({property});
    }
  }

 private:
  static size_t At(vk::Property property) { return static_cast<size_t>(property); }

  bool Lacks(vk::Property property) const { return owned_[At(property)] == Offer::kNo; }

  // A capability that the profile adds by name stands in for the feature that enables it.
  Offer Has(vk::Condition owner) const {
    const bool added =
        !profile_.capabilities.empty() && owner.kind == vk::Condition::kFeature &&
        std::ranges::any_of(vk::CapabilityEnables(), [&](const vk::Enable<Capability>& it) {
          return it.condition == owner && profile_.capabilities.contains(it.enabled);
        });
    return added ? Offer::kYes : target_.Meets(owner);
  }

  void AddMinimum(const vk::RequiredLimit& row) {
    const Offer offer = Has(row.owner);
    std::optional<Offer>& owned = owned_[At(row.property)];
    have_owners_.insert(row.property);
    if (!row.minimum) may_lack_minimum_.insert(row.property);
    if (offer < owned) return;
    owned = offer;
    if (offer == Offer::kYes) values_.Set(row.property, {row.minimum, row.minimum.has_value()});
    // The minimum holds wherever the limit exists, unless another owner brings the limit with no
    // minimum.
    if (offer == Offer::kUnknown)
      values_.Set(row.property,
                  {may_lack_minimum_.contains(row.property) ? std::nullopt : row.minimum, false});
  }

  // A number below the minimum stands: some devices do not conform.
  void State(vk::Property property, int64_t value) {
    const vk::PropertyType type = vk::InfoOf(property).type;
    // A gather's one constant offset takes no feature, only a range, which is then often zero.
    const bool stands_alone =
        (property == minTexelGatherOffset || property == maxTexelGatherOffset) && value != 0;
    if (vk::IsNumber(type) && Lacks(property) && !stands_alone) return;
    if (vk::IsMask(type)) value |= values_.Get(property).guaranteed.value_or(0);
    values_.Set(property, {value});
  }

  // The rows of "Required Limits" that are in terms of other limits, or that have two conditions.
  void AddDependentMinimums() {
    constexpr int64_t kEnoughResources = 128;
    PropertyValue resources = {0};
    for (const vk::Property part :
         {maxPerStageDescriptorUniformBuffers, maxPerStageDescriptorStorageBuffers,
          maxPerStageDescriptorSampledImages, maxPerStageDescriptorStorageImages,
          maxPerStageDescriptorInputAttachments, maxColorAttachments}) {
      const int64_t count = std::min(values_.Get(part).guaranteed.value_or(0), kEnoughResources);
      resources.guaranteed = std::min(resources.guaranteed.value_or(0) + count, kEnoughResources);
    }
    Default(maxPerStageResources, resources);

    const PropertyValue shared = values_.Get(maxComputeSharedMemorySize);
    Default(cooperativeMatrixWorkgroupScopeReservedSharedMemory,
            {shared.guaranteed.value_or(0) / 2});
    const std::optional<int64_t> subgroup = values_.Get(subgroupSize).guaranteed;
    int64_t invocations = 2 * std::min<int64_t>(subgroup.value_or(1), UINT32_MAX);
    // A device allows any workgroup that it lists a shape for.
    if (const auto& shapes = profile_.vulkan->cooperative_matrices) {
      for (const CooperativeMatrix& row : *shapes)
        invocations = std::max<int64_t>(invocations, row.workgroup_invocations);
    }
    Default(cooperativeMatrixWorkgroupScopeMaxWorkgroupSize, {invocations, subgroup.has_value()});
    if (target_.Meets(vk::Condition::Api(4)) == Offer::kYes &&
        target_.Meets(vk::Feature::shaderFloat16) == Offer::kYes)
      Default(shaderSignedZeroInfNanPreserveFloat16, {1});
  }

  // A profile that is silent on a layout's total allows at least what it allows one stage.
  void AddDescriptorTotals() {
    const auto has = [&](vk::Feature stage) { return target_.Meets(stage) == Offer::kYes; };
    const int64_t stages = 3 + (has(vk::Feature::tessellationShader) ? 2 : 0) +
                           (has(vk::Feature::geometryShader) ? 1 : 0);
    for (const auto& [per_stage, total, for_each_stage] : vk::DescriptorTotals()) {
      const PropertyValue part = values_.Get(per_stage);
      if (profile_.limits.contains(total) || !part.guaranteed) continue;
      const int64_t whole = values_.Get(total).guaranteed.value_or(0);
      values_.Set(total, {std::max({whole, *part.guaranteed, stages * for_each_stage}),
                          part.exact && !profile_.vulkan->unknown_properties.contains(per_stage)});
    }
  }

  void Default(vk::Property property, PropertyValue value) {
    if (Lacks(property) || values_.Get(property).guaranteed) return;
    values_.Set(property,
                {value.guaranteed, value.exact && owned_[At(property)] != Offer::kUnknown});
  }

  const Target& target_;
  const Profile& profile_;
  PropertyValues& values_;
  vk::PropertySet have_owners_;
  vk::PropertySet may_lack_minimum_;
  // Whether the device meets one of the property's owners; empty if it has none.
  std::array<std::optional<Offer>, vk::kPropertyCount> owned_;
};

}  // namespace

void ResolveVulkanLimits(const Target& target, PropertyValues& values) {
  LimitResolver(target, values).Resolve();
}

}  // namespace spvfit
