#include "profiles/yaml/names.h"

#include <deque>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "profiles/model/component_types.h"

namespace spvfit {
namespace {

template <typename T, size_t kCount>
Vocabulary<T> Naming(std::string_view what, const EnumSet<T, kCount>& values) {
  Vocabulary<T> names(what);
  for (const T value : values) names.Add(NameOf(value), value);
  return names;
}

template <typename T>
Vocabulary<T> Listing(std::string_view what,
                      std::initializer_list<std::pair<std::string_view, T>> rows) {
  Vocabulary<T> names(what);
  for (const auto& [name, value] : rows) names.Add(name, value);
  return names;
}

struct ValueVocabulary {
  ValueVocabulary(vk::PropertyType type, std::string_view what, std::string_view prefix)
      : names(what) {
    for (const vk::NamedValue& it : vk::ValuesOf(type)) {
      const std::string_view rest = absl::StripPrefix(it.name, prefix);
      // "32_BIT_ONLY" is not a bit.
      const size_t end = type == vk::PropertyType::kIndependence ? rest.size() : rest.rfind("_BIT");
      names.Add(short_names.emplace_back(absl::AsciiStrToLower(rest.substr(0, end))), it.value);
    }
    for (const vk::NamedValue& it : vk::ValuesOf(type)) names.Add(it.name, it.value);
  }

  std::deque<std::string> short_names;
  Vocabulary<int64_t> names;
};

struct FormatVocabulary {
  FormatVocabulary() {
    for (const vk::Format format : vk::FormatSet::All()) {
      const std::string_view rest = absl::StripPrefix(NameOf(format), "VK_FORMAT_");
      names.Add(short_names.emplace_back(absl::AsciiStrToLower(rest)), format);
    }
    for (const vk::Format format : vk::FormatSet::All()) names.Add(NameOf(format), format);
  }

  std::deque<std::string> short_names;
  Vocabulary<vk::Format> names{"shader image format"};
};

}  // namespace

std::vector<std::string_view> AllOf(
    std::initializer_list<std::span<const std::string_view>> lists) {
  std::vector<std::string_view> names;
  for (const auto list : lists) names.insert(names.end(), list.begin(), list.end());
  return names;
}

const Vocabulary<Capability>& CapabilityNames() {
  static const auto kNames = [] {
    Vocabulary<Capability> names("capability");
    for (const Token& token : AllCapabilities())
      names.Add(token.name(), static_cast<Capability>(token.value));
    for (const CapabilityAlias& alias : CapabilityAliases())
      names.Add(alias.name, alias.capability);
    return names;
  }();
  return kNames;
}

const Vocabulary<Extension>& ExtensionNames() {
  static const auto kNames = Naming("extension", ExtensionSet::All());
  return kNames;
}

const Vocabulary<vk::Extension>& VulkanExtensionNames() {
  static const auto kNames = Naming("Vulkan extension", vk::ExtensionSet::All());
  return kNames;
}

const Vocabulary<vk::Feature>& FeatureNames() {
  static const auto kNames = Naming("feature", vk::FeatureSet::All());
  return kNames;
}

const Vocabulary<vk::Property>& PropertyNames() {
  static const auto kNames = [] {
    Vocabulary<vk::Property> names("limit");
    for (const vk::Property property : vk::PropertySet::All()) {
      if (vk::InfoOf(property).axis == 0) names.Add(vk::InfoOf(property).name, property);
    }
    return names;
  }();
  return kNames;
}

const Vocabulary<spv::ComponentType>& ComponentTypeNames() {
  static const auto kNames = [] {
    Vocabulary<spv::ComponentType> names("component type");
    for (const auto& [name, type] : kComponentTypeNames) names.Add(name, type);
    return names;
  }();
  return kNames;
}

const Vocabulary<spv::Scope>& ScopeNames() {
  using enum spv::Scope;
  static const auto kNames = Listing<spv::Scope>("scope", {{"subgroup", Subgroup},
                                                           {"workgroup", Workgroup},
                                                           {"queue_family", QueueFamily},
                                                           {"device", Device}});
  return kNames;
}

const Vocabulary<vk::Format>& FormatNames() {
  static const FormatVocabulary kFormats;
  return kFormats.names;
}

const Vocabulary<int64_t>& ValueNames(vk::PropertyType type) {
  using enum vk::PropertyType;
  static const ValueVocabulary kStageNames(kStages, "stage", "VK_SHADER_STAGE_");
  static const ValueVocabulary kOperationNames(kSubgroupOperations, "subgroup operation",
                                               "VK_SUBGROUP_FEATURE_");
  static const ValueVocabulary kIndependenceNames(kIndependence, "independence",
                                                  "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_");
  if (type == kStages) return kStageNames.names;
  return type == kSubgroupOperations ? kOperationNames.names : kIndependenceNames.names;
}

}  // namespace spvfit
