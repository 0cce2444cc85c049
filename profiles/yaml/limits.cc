#include "profiles/yaml/limits.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "profiles/vulkan/required_limits.h"
#include "profiles/yaml/names.h"
#include "support/text/text.h"

namespace spvfit {

using Value = YamlReader::Value;

void LimitReader::Read(const Value& entry) {
  const auto property = PropertyNames().Find(entry.key);
  if (!property) {
    yaml_.FailUnknown(entry, "limit", entry.key, PropertyNames().names());
    return;
  }
  if (const auto [earlier, added] = stated_.emplace(*property, entry.key); !added)
    yaml_.FailRepeated(entry, earlier->second);
  const vk::PropertyInfo& info = vk::InfoOf(*property);
  if (vk::IsMask(info.type)) {
    if (entry.is_null()) yaml_.Text(entry);
    int64_t& mask = profile_.limits[*property];
    for (const Value& item : yaml_.Items(&entry)) mask |= ReadValue(item, info.type);
  } else if (info.axes == 1) {
    const int64_t value = profile_.limits[*property] = ReadValue(entry, info.type);
    // An inherited total must not undo what this file allows one stage.
    const std::optional<vk::Property> total = vk::TotalOf(*property);
    if (total && !stated_.contains(*total) && profile_.limits.contains(*total))
      profile_.limits[*total] = std::max(profile_.limits[*total], value);
  } else if (const std::vector<Value> axes = yaml_.Items(&entry); axes.size() == info.axes) {
    for (size_t axis = 0; axis < axes.size(); ++axis)
      profile_.limits[vk::OnAxis(*property, axis)] = ReadValue(axes[axis], info.type);
  } else {
    yaml_.Fail(entry, absl::StrCat(entry.key, " must be a list of ", info.axes,
                                   " numbers, one for each axis"));
  }
  for (size_t axis = 0; profile_.vulkan && axis < info.axes; ++axis)
    profile_.vulkan->unknown_properties.erase(vk::OnAxis(*property, axis));
}

void LimitReader::Forget(vk::Property property) {
  for (size_t axis = 0; axis < vk::InfoOf(property).axes; ++axis) {
    if (!stated_.contains(property)) profile_.limits.erase(vk::OnAxis(property, axis));
    if (profile_.vulkan) profile_.vulkan->unknown_properties.erase(vk::OnAxis(property, axis));
  }
}

int64_t LimitReader::ReadValue(const Value& value, vk::PropertyType type) {
  using enum vk::PropertyType;
  if (vk::IsNumber(type)) return yaml_.Integer(value, type == kSigned ? INT32_MIN : 0, INT64_MAX);
  const bool numeric = ParseInteger(yaml_.Text(value)).has_value();
  if (type == kBoolean)
    return numeric ? yaml_.Integer(value, 0, 1) : static_cast<int64_t>(yaml_.Boolean(value));
  constexpr int64_t kLastIndependence = 2;
  if (numeric)
    return yaml_.Integer(value, 0, type == kIndependence ? kLastIndependence : UINT32_MAX);
  return ValueNames(type).Read(yaml_, value).value_or(0);
}

}  // namespace spvfit
