// The names that a YAML profile may use.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "profiles/model/profile.h"
#include "support/yaml/reader.h"

namespace spvfit {

// The things of one kind, by name. Of several names for one thing, the first is the one to write.
template <typename T>
class Vocabulary {
 public:
  // `what` is a noun, such as "capability".
  explicit Vocabulary(std::string_view what) : what_(what) {}

  // The name must outlive this.
  void Add(std::string_view name, T value) {
    index_.Add(name);
    values_.push_back(value);
  }

  std::span<const std::string_view> names() const { return index_.names(); }

  std::optional<T> Find(std::string_view name) const {
    const auto position = index_.Find(name);
    return position ? std::optional(values_[*position]) : std::nullopt;
  }

  // Any other name is a fault.
  std::optional<T> Read(YamlReader& yaml, const YamlReader::Value& scalar) const {
    const std::string name = yaml.Text(scalar);
    const std::optional<T> value = Find(name);
    if (!value) yaml.FailUnknown(scalar, what_, name, names());
    return value;
  }

  // Empty if the value has no name.
  std::string_view NameOf(T value) const {
    for (size_t i = 0; i < values_.size(); ++i) {
      if (values_[i] == value) return names()[i];
    }
    return {};
  }

 private:
  std::string_view what_;
  NameIndex index_;
  std::vector<T> values_;
};

// Joins lists of names, for suggesting the nearest where several kinds of name will do.
std::vector<std::string_view> AllOf(std::initializer_list<std::span<const std::string_view>> lists);

// Each vocabulary is built when it is first used.
const Vocabulary<Capability>& CapabilityNames();
const Vocabulary<Extension>& ExtensionNames();
const Vocabulary<vk::Extension>& VulkanExtensionNames();
const Vocabulary<vk::Feature>& FeatureNames();
// An array's name gives its first axis.
const Vocabulary<vk::Property>& PropertyNames();
const Vocabulary<spv::ComponentType>& ComponentTypeNames();
const Vocabulary<spv::Scope>& ScopeNames();
// Short names such as "r8_unorm", and then Vulkan's own.
const Vocabulary<vk::Format>& FormatNames();
// For a mask or an enumeration: short names such as "compute", and then Vulkan's own.
const Vocabulary<int64_t>& ValueNames(vk::PropertyType type);

}  // namespace spvfit
