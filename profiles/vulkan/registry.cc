#include "profiles/vulkan/registry.h"

#include "absl/strings/str_cat.h"

namespace spvfit::vk {
namespace {
#include "profiles/vulkan/tables.inc"
}  // namespace

std::span<const PropertyInfo> AllProperties() { return kProperties; }

std::string NameOf(Property property) {
  const PropertyInfo& info = InfoOf(property);
  return info.axes == 1 ? std::string(info.name) : absl::StrCat(info.name, "[", info.axis, "]");
}

}  // namespace spvfit::vk
