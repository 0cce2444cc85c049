#include "profiles/yaml/vulkan.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "profiles/vulkan/versions.h"
#include "profiles/yaml/formats.h"
#include "profiles/yaml/names.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Value = YamlReader::Value;
using Fields = YamlReader::Fields;

constexpr auto kKeys = std::to_array<std::string_view>(
    {"api_version", "extensions", "features", "properties", "unknown", "cooperative_matrices",
     "cooperative_vectors", "formats", "denied_formats", "unknown_formats"});
constexpr auto kMatrixKeys =
    std::to_array<std::string_view>({"m", "n", "k", "a", "b", "c", "result", "scope", "saturating",
                                     "flexible", "workgroup_invocations"});
constexpr auto kVectorKeys =
    std::to_array<std::string_view>({"input", "input_interpretation", "matrix_interpretation",
                                     "bias_interpretation", "result", "transpose"});

// "1.3", or "1.3.280" as drivers give it.
int ReadApiMinor(YamlReader& yaml, const Value& value) {
  const std::string text = yaml.Text(value);
  const std::vector<std::string_view> parts = absl::StrSplit(text, absl::MaxSplits('.', 2));
  if (parts.size() >= 2 && parts[0] == "1" && (parts.size() == 2 || ParseInteger(parts[2]))) {
    for (int minor = vk::LatestApiMinor(); minor >= 0; --minor) {
      if (parts[1] == absl::StrCat(minor)) return minor;
    }
  }
  yaml.Fail(value, absl::StrCat("unknown Vulkan version '", text, "'; expected 1.0 to 1.",
                                vk::LatestApiMinor()));
  return 0;
}

// One mapping of a table of cooperative matrices or vectors.
class Row {
 public:
  Row(YamlReader& yaml, const Value& row, std::span<const std::string_view> keys)
      : yaml_(yaml), row_(row), fields_(yaml.FieldsOf(row, keys)) {}

  CooperativeMatrix Matrix() {
    const Value* scope = fields_.Find("scope");
    const Value* invocations = fields_.Find("workgroup_invocations");
    return {.m = Size("m"),
            .n = Size("n"),
            .k = Size("k"),
            .a = Type("a"),
            .b = Type("b"),
            .c = Type("c"),
            .result = Type("result"),
            .scope = (scope != nullptr ? ScopeNames().Read(yaml_, *scope) : std::nullopt)
                         .value_or(spv::Scope::Subgroup),
            .saturating = Flag("saturating"),
            .flexible = Flag("flexible"),
            .workgroup_invocations = static_cast<uint32_t>(
                invocations != nullptr ? yaml_.Integer(*invocations, 0, UINT32_MAX) : 0)};
  }

  CooperativeVector Vector() {
    return {.input = Type("input"),
            .input_interpretation = Type("input_interpretation"),
            .matrix_interpretation = Type("matrix_interpretation"),
            .bias_interpretation = Type("bias_interpretation"),
            .result = Type("result"),
            .transpose = Flag("transpose")};
  }

 private:
  const Value& Required(std::string_view key) {
    const Value* value = fields_.Find(key);
    if (value == nullptr)
      yaml_.Fail(row_, absl::StrCat("a row of ", row_.key, " lacks the key '", key, "'"));
    return value != nullptr ? *value : row_;
  }

  uint32_t Size(std::string_view key) { return yaml_.Integer(Required(key), 1, UINT32_MAX); }

  spv::ComponentType Type(std::string_view key) {
    return ComponentTypeNames().Read(yaml_, Required(key)).value_or(spv::ComponentType::Max);
  }

  bool Flag(std::string_view key) {
    const Value* value = fields_.Find(key);
    return value != nullptr && yaml_.Boolean(*value);
  }

  YamlReader& yaml_;
  const Value& row_;
  Fields fields_;
};

template <typename T>
void ReadTable(YamlReader& yaml, const Value* list, std::span<const std::string_view> keys,
               T (Row::*read)(), std::optional<std::set<T>>& table) {
  if (list == nullptr) return;
  if (!table) table.emplace();
  for (const Value& item : yaml.Items(list)) table->insert((Row(yaml, item, keys).*read)());
}

// `stated` is the features that this file lists.
void ReadUnknown(YamlReader& yaml, const Value& item, const vk::FeatureSet& stated,
                 LimitReader& limits, VulkanProfile& vulkan) {
  const std::string name = yaml.Text(item);
  if (const auto feature = FeatureNames().Find(name)) {
    if (stated.contains(*feature))
      yaml.Fail(item, absl::StrCat("'", name, "' is listed both as a feature and as unknown"));
    vulkan.features.erase(*feature);
    vulkan.unknown_features.insert(*feature);
  } else if (const auto property = PropertyNames().Find(name)) {
    limits.Forget(*property);
    for (size_t axis = 0; axis < vk::InfoOf(*property).axes; ++axis)
      vulkan.unknown_properties.insert(vk::OnAxis(*property, axis));
  } else {
    yaml.FailUnknown(item, "feature or property", name,
                     AllOf({FeatureNames().names(), PropertyNames().names()}));
  }
}

}  // namespace

void ReadVulkanSection(YamlReader& yaml, const Value& section, LimitReader& limits,
                       Profile& profile) {
  const Fields fields = yaml.FieldsOf(section, kKeys);
  const Value* version = fields.Find("api_version");
  if (!profile.vulkan) {
    if (version == nullptr) {
      const int line = section.is_null() ? section.line : section.node->line;
      yaml.Fail({.line = line},
                absl::StrCat("the mapping of ", section.key, " lacks the key 'api_version'"));
    }
    profile.vulkan.emplace();
  }
  VulkanProfile& vulkan = *profile.vulkan;
  if (version != nullptr) vulkan.api_minor = ReadApiMinor(yaml, *version);
  for (const Value& item : yaml.Items(fields.Find("extensions"))) {
    if (const auto extension = VulkanExtensionNames().Read(yaml, item))
      vulkan.extensions.insert(*extension);
  }
  vk::FeatureSet stated;
  for (const Value& item : yaml.Items(fields.Find("features"))) {
    if (const auto feature = FeatureNames().Read(yaml, item)) stated.insert(*feature);
  }
  vulkan.features |= stated;
  vulkan.unknown_features -= stated;
  if (const Value* properties = fields.Find("properties")) {
    for (const Value& entry : yaml.Entries(*properties)) limits.Read(entry);
  }
  for (const Value& item : yaml.Items(fields.Find("unknown")))
    ReadUnknown(yaml, item, stated, limits, vulkan);
  ReadTable(yaml, fields.Find("cooperative_matrices"), kMatrixKeys, &Row::Matrix,
            vulkan.cooperative_matrices);
  ReadTable(yaml, fields.Find("cooperative_vectors"), kVectorKeys, &Row::Vector,
            vulkan.cooperative_vectors);
  ReadFormats(yaml, fields, vulkan.formats);
}

}  // namespace spvfit
