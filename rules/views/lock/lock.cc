#include "rules/views/lock/lock.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_cat.h"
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
    }
    return std::move(entry_);
  }

 private:
  void Add(LockEntry::Kind kind, std::string_view name, const Item& item) {
    const auto [known, added] = entry_.items.try_emplace({kind, std::string(name)}, item);
    if (std::abs(item.amount) > std::abs(known->second.amount)) known->second = item;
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
      Add(LockEntry::kFeature, vk::Describe(need.any_of.front()), {.site = need.site});
    for (const LimitNeed& need : device.limits) AddLimit(need);
    for (const FormatNeed& need : device.formats) AddFormat(need);
    for (const OptionNeed& need : device.options)
      Add(LockEntry::kOption, need.option, {.site = need.site, .since_format = 2});
    for (const JointNeed& need : device.joint) AddJoint(need);
    if (const auto& need = device.sub_group_size) {
      Add(LockEntry::kCombination, absl::StrCat(cl::kSubGroupSizes, ": ", need->size),
          {.site = need->site, .since_format = 2});
    }
  }

  void AddLimit(const LimitNeed& need) {
    if (need.value() == 0) return;
    // Vulkan promises nothing to a kernel.
    const bool is_promised =
        needs_.declared.is_kernel == std::holds_alternative<cl::Limit>(need.limit);
    const int64_t guaranteed = std::visit([](auto it) { return Guaranteed(it); }, need.limit);
    Add(LockEntry::kLimit, need.LimitName(),
        {need.value(), need.site, is_promised && need.amount.exact() ? guaranteed : 0});
  }

  void AddFormat(const FormatNeed& need) {
    Add(LockEntry::kCombination,
        absl::StrCat(vk::NameOf(need.use.format), ": ", vk::NameOf(need.use.access)),
        {.site = need.site, .guaranteed = IsGuaranteed(need.use) ? 1 : 0, .since_format = 2});
  }

  void AddJoint(const JointNeed& need) {
    // The application asks for that, not the module.
    if (std::holds_alternative<RequiredSubgroupSizeNeed>(need.what)) return;
    const JointSummary summary = Summarize(need);
    if (summary.amount) {
      Add(LockEntry::kLimit, summary.subject,
          {.amount = summary.amount->value(), .site = need.site, .since_format = 2});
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
