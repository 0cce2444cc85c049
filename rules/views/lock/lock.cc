#include "rules/views/lock/lock.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/vulkan/required_limits.h"
#include "rules/joint/joint.h"

namespace spvfit {
namespace {

using Item = LockEntry::Item;

// The least that any device with such a limit has; zero if the API promises nothing.
int64_t Guaranteed(vk::Property property) {
  static const Target kLeast({.vulkan = VulkanProfile()});
  if (const std::optional<int64_t> core = kLeast.ValueOf(property).guaranteed) return *core;
  // The limit comes with a feature.
  std::optional<int64_t> least;
  for (const vk::RequiredLimit& it : vk::RequiredLimits()) {
    if (it.property != property) continue;
    const int64_t minimum = it.minimum.value_or(0);
    if (!least || std::abs(minimum) < std::abs(*least)) least = minimum;
  }
  return least.value_or(0);
}

int64_t Guaranteed(cl::Limit limit) {
  const cl::LimitQuery& query = cl::QueryOf(limit);
  return std::min(query.full_minimum, query.embedded_minimum);
}

bool IsGuaranteed(vk::FormatUse use) {
  return std::ranges::any_of(vk::RequiredFormatUses(), [&](const vk::RequiredFormats& it) {
    return it.owner == vk::Condition::Api(0) && it.uses.contains(use);
  });
}

// The first format that records a need.
int FormatOf(const FeatureNeed& need) {
  constexpr auto kLater = std::to_array<std::string_view>(
      {"VUID-RuntimeSpirv-MeshEXT-09218", "VUID-RuntimeSpirv-OpTypeCooperativeMatrixKHR-10770",
       "VUID-VkGraphicsPipelineCreateInfo-rasterizationStream-02320",
       "VUID-VkGraphicsPipelineCreateInfo-shaderMeshEnqueue-10187",
       "VUID-VkGraphicsPipelineCreateInfo-shaderTessellationAndGeometryPointSize-08776"});
  return need.vuid.empty() || std::ranges::count(kLater, need.vuid) != 0 ? 2 : 1;
}

int FormatOf(const LimitNeed& need) {
  using enum vk::Property;
  constexpr vk::PropertySet kLater = {cooperativeMatrixWorkgroupScopeMaxWorkgroupSize,
                                      maxBlockMatchRegion_0,
                                      maxBlockMatchRegion_1,
                                      maxBoxFilterBlockSize_1,
                                      maxComputePushConstantBanks,
                                      maxComputePushDataBanks,
                                      maxExecutionGraphWorkgroupCount_0,
                                      maxExecutionGraphWorkgroupCount_1,
                                      maxExecutionGraphWorkgroupCount_2,
                                      maxExecutionGraphWorkgroups,
                                      maxFragmentDualSrcAttachments,
                                      maxGraphicsPushConstantBanks,
                                      maxGraphicsPushDataBanks,
                                      maxMeshOutputLayers,
                                      maxPerStageDescriptorSetStorageTensors,
                                      maxRayHitAttributeSize,
                                      maxStorageBufferRange,
                                      maxTaskOutputCount,
                                      maxTensorDimensionCount,
                                      maxTransformFeedbackBuffers};
  const auto* property = std::get_if<vk::Property>(&need.limit);
  if (property == nullptr) return 1;
  // Those are an input attachment's index, and an access that lies past the size of its block.
  const bool counts_more = !need.advisory && (need.prior || *property == maxUniformBufferRange);
  return counts_more || kLater.contains(*property) ? 2 : 1;
}

class EntryMaker {
 public:
  explicit EntryMaker(const ModuleNeeds& needs) : needs_(needs) {}

  LockEntry Make() && {
    AddDeclarations();
    if (needs_.validity.vulkan) {
      for (const LiftedRule& rule : needs_.validity.vulkan->lifted)
        Add(LockEntry::kFeature, vk::Describe(rule.any_of.front()), {.site = rule.fault.site});
    }
    for (const VariantNeeds& variant : needs_.variants) {
      for (const DeviceNeeds& entry_point : variant.entry_points) AddDeviceNeeds(entry_point);
      AddDeviceNeeds(variant.library);
    }
    for (const Symbol& it : needs_.symbols.imports) {
      if (it.is_unresolved)
        Add(LockEntry::kCombination, "import: " + it.name, {.site = it.site, .since_format = 2});
    }
    return std::move(entry_);
  }

 private:
  void Add(LockEntry::Kind kind, std::string_view name, const Item& item) {
    const auto [known, added] = entry_.items.try_emplace({kind, std::string(name)}, item);
    Item& kept = known->second;
    if (std::abs(item.amount) > std::abs(kept.amount)) kept = item;
    if (item.amount != kept.amount) return;
    kept.since_format = std::min(kept.since_format, item.since_format);
    if (item.guaranteed == 0) kept.guaranteed = 0;
  }

  void AddName(LockEntry::Kind kind, std::string_view name) {
    const Blame* blame = needs_.BlameFor(name);
    Add(kind, name, {.site = blame != nullptr ? blame->site : needs_.DeclarationOf(name)});
  }

  void AddDeclarations() {
    Add(LockEntry::kVersion, "version",
        {.amount = std::max(needs_.declared.version, needs_.selected.version).minor});
    for (const Capability it : needs_.declared.capabilities | needs_.selected.chosen) {
      // Every shader has it, through Shader.
      if (it != Capability::Matrix) AddName(LockEntry::kCapability, NameOf(it));
    }
    for (const Extension it : needs_.declared.extensions | needs_.selected.extensions)
      AddName(LockEntry::kExtension, NameOf(it));
    for (const Declaration& it : needs_.PrivateExtensions())
      Add(LockEntry::kExtension, it.name, {.site = it.site});
  }

  void AddDeviceNeeds(const DeviceNeeds& device) {
    for (const FeatureNeed& need : device.features)
      Add(LockEntry::kFeature, vk::Describe(need.any_of.front()),
          {.site = need.site, .since_format = FormatOf(need)});
    for (const LimitNeed& need : device.limits) AddLimit(need);
    for (const FormatNeed& need : device.formats) AddFormat(need);
    for (const OptionNeed& need : device.options)
      Add(LockEntry::kOption, absl::StrJoin(need.any_of, " or "),
          {.site = need.site, .since_format = 2});
    for (const JointNeed& need : device.joint) AddJoint(need);
    if (const auto& need = device.sub_group_size) {
      Add(LockEntry::kCombination, absl::StrCat(cl::kSubGroupSizes, ": ", need->size),
          {.site = need->site, .since_format = 2});
    }
  }

  void AddLimit(const LimitNeed& need) {
    // A layout's total has the amount of its limit on one stage, which is recorded.
    if (need.value() == 0 || (need.prior && !need.advisory && need.prior->amount == need.amount))
      return;
    // Vulkan promises nothing to a kernel.
    const bool is_promised =
        needs_.declared.is_kernel == std::holds_alternative<cl::Limit>(need.limit);
    const int64_t guaranteed = std::visit([](auto it) { return Guaranteed(it); }, need.limit);
    Add(LockEntry::kLimit, need.LimitName(),
        {need.value(), need.site, is_promised && need.amount.exact() ? guaranteed : 0,
         std::max(FormatOf(need), need.since_format)});
  }

  void AddFormat(const FormatNeed& need) {
    Add(LockEntry::kCombination,
        absl::StrCat(vk::NameOf(need.use.format), ": ", vk::NameOf(need.use.access)),
        {.site = need.site, .guaranteed = IsGuaranteed(need.use) ? 1 : 0, .since_format = 2});
  }

  void AddJoint(const JointNeed& need) {
    // The application asks for that, not the module.
    if (std::holds_alternative<RequiredSubgroupSizeNeed>(need.what)) return;
    // A cluster keeps no device out.
    if (std::holds_alternative<ClusterNeed>(need.what)) return;
    const JointSummary summary = Summarize(need);
    if (summary.amount) {
      const auto* mesh = std::get_if<MeshMemoryNeed>(&need.what);
      const int64_t least = mesh != nullptr ? Guaranteed(mesh->limit) : 0;
      const bool is_within =
          summary.most && summary.most->exact() && summary.most->value() <= least;
      Add(LockEntry::kLimit, summary.subject,
          {summary.amount->value(), need.site, is_within ? least : 0, /*since_format=*/2});
    } else {
      Add(LockEntry::kCombination, absl::StrCat(summary.subject, ": ", summary.text),
          {.site = need.site, .since_format = 2});
    }
  }

  const ModuleNeeds& needs_;
  LockEntry entry_;
};

}  // namespace

LockEntry LockEntryOf(const ModuleNeeds& needs) { return EntryMaker(needs).Make(); }

}  // namespace spvfit
