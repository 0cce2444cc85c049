#include "spvfit/groups/entries.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "profiles/opencl/options.h"
#include "profiles/vulkan/versions.h"
#include "profiles/yaml/names.h"
#include "support/files/paths.h"

namespace spvfit {
namespace {

using Value = YamlReader::Value;

constexpr auto kTierKeys = std::to_array<std::string_view>({"name", "paths", "when"});

std::optional<TierCondition> ConditionNamed(const std::string& name) {
  if (const auto it = FeatureNames().Find(name)) return TierCondition{name, vk::Condition(*it)};
  if (const auto it = VulkanExtensionNames().Find(name))
    return TierCondition{name, vk::Condition(*it)};
  if (const auto it = CapabilityNames().Find(name)) return TierCondition{name, *it};
  if (const auto it = ExtensionNames().Find(name)) return TierCondition{name, *it};
  if (const auto it = PropertyNames().Find(name);
      it && vk::InfoOf(*it).type == vk::PropertyType::kBoolean)
    return TierCondition{name, vk::Condition::Bits(*it)};
  for (int minor = 0; minor <= vk::LatestApiMinor(); ++minor) {
    if (name == absl::StrCat("vulkan-1.", minor) || name == absl::StrCat("VK_VERSION_1_", minor))
      return TierCondition{name, vk::Condition::Api(minor)};
  }
  if (std::ranges::count(cl::KnownOptionNames(), name) != 0) return TierCondition{name, name};
  return std::nullopt;
}

class EntryReader {
 public:
  EntryReader(YamlReader& yaml, const std::string& directory)
      : yaml_(yaml), directory_(directory) {}

  void ReadGroups(GroupKind kind, const Value* list, std::vector<GroupEntry>& groups) {
    for (const Value& item : yaml_.Items(list)) {
      // Read as it stands, `pipelines: [a.vert, a.frag]` would be two pipelines of one stage.
      if (item.is_null() || item.node->kind != YamlNode::kList)
        yaml_.Fail(item, "each item is a list of the modules that go together, such as `- [a, b]`");
      groups.push_back({kind, Patterns(&item), item.line});
    }
  }

  TierEntry ReadTier(const Value& mapping) {
    const YamlReader::Fields fields = yaml_.FieldsOf(mapping, kTierKeys);
    if (fields.Find("paths") == nullptr || fields.Find("when") == nullptr)
      yaml_.Fail(mapping, "an entry of `optional` needs both `paths` and `when`");
    TierEntry tier = {.patterns = Patterns(fields.Find("paths")), .line = mapping.line};
    for (const Value& item : yaml_.AtLeastOneItem(fields.Find("when"))) {
      const std::string name = yaml_.Text(item);
      if (std::optional<TierCondition> condition = ConditionNamed(name)) {
        tier.when.push_back(*std::move(condition));
      } else {
        yaml_.FailUnknown(
            item, "feature, extension or capability", name,
            AllOf({FeatureNames().names(), VulkanExtensionNames().names(),
                   CapabilityNames().names(), ExtensionNames().names(), cl::KnownOptionNames()}));
      }
    }
    const Value* name = fields.Find("name");
    tier.name =
        name != nullptr
            ? yaml_.NonEmptyText(*name)
            : absl::StrJoin(tier.when, " and ",
                            [](std::string* out, const TierCondition& it) { *out += it.name; });
    return tier;
  }

  std::vector<std::string> Patterns(const Value* list) {
    std::vector<std::string> patterns;
    for (const Value& item : yaml_.AtLeastOneItem(list))
      patterns.push_back(NormalPattern(yaml_.NonEmptyText(item)));
    return patterns;
  }

 private:
  std::string NormalPattern(const std::string& pattern) const {
    const bool is_normal = RootOf(pattern).empty() && !absl::StrContains(pattern, "./") &&
                           !absl::StrContains(pattern, "//");
    return is_normal ? pattern : PathFrom(directory_, FollowPath(directory_, pattern));
  }

  YamlReader& yaml_;
  const std::string& directory_;
};

}  // namespace

GroupingEntries ReadGroupingEntries(YamlReader& yaml, const YamlReader::Fields& fields,
                                    const std::string& directory) {
  EntryReader reader(yaml, directory);
  GroupingEntries entries;
  reader.ReadGroups(GroupKind::kPipeline, fields.Find("pipelines"), entries.groups);
  reader.ReadGroups(GroupKind::kLink, fields.Find("links"), entries.groups);
  for (const Value& tier : yaml.Items(fields.Find("optional")))
    entries.optional.push_back(reader.ReadTier(tier));
  if (const Value* sets = fields.Find("alternatives")) {
    for (const Value& set : yaml.Entries(*sets, YamlReader::kExactKeys))
      entries.alternatives.push_back({set.key, reader.Patterns(&set), set.line});
  }
  return entries;
}

absl::StatusOr<GroupEntry> ParseGroupOption(GroupKind kind, const std::string& text) {
  GroupEntry entry = {kind};
  for (const std::string_view part : absl::StrSplit(text, ',')) {
    if (part.empty())
      return Invalid(kind == GroupKind::kPipeline ? "--pipeline " : "--link ", text,
                     ": a module's name is empty");
    // The commas of "a.frag#A=1,B=2" do not end the name.
    if (!entry.typed.empty() && absl::StrContains(entry.typed.back(), '#') &&
        absl::StrContains(part, '=') && !absl::StrContains(part, '#')) {
      absl::StrAppend(&entry.typed.back(), ",", part);
    } else {
      entry.typed.emplace_back(part);
    }
  }
  return entry;
}

}  // namespace spvfit
