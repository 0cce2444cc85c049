#include "profiles/yaml/formats.h"

#include <array>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "profiles/yaml/names.h"

namespace spvfit {
namespace {

constexpr auto kKeys =
    std::to_array<std::pair<std::string_view, vk::FormatUseSet StatedFormats::*>>({
        {"formats", &StatedFormats::offered},
        {"denied_formats", &StatedFormats::denied},
        {"unknown_formats", &StatedFormats::unknown},
    });

void Forget(const vk::FormatUseSet& uses, StatedFormats& formats) {
  for (const auto& [key, set] : kKeys) formats.*set -= uses;
}

// A list of formats for each kind of access.
vk::FormatUseSet ReadUses(YamlReader& yaml, const YamlReader::Value& mapping) {
  vk::FormatUseSet uses;
  const YamlReader::Fields lists = yaml.FieldsOf(mapping, vk::kAccessNames);
  for (const vk::Access access : vk::AccessSet::All()) {
    for (const YamlReader::Value& item : yaml.Items(lists.Find(NameOf(access)))) {
      if (const auto format = FormatNames().Read(yaml, item)) uses.insert({*format, access});
    }
  }
  return uses;
}

void WriteUses(YamlWriter& out, const vk::FormatUseSet& uses) {
  for (const vk::Access access : vk::AccessSet::All()) {
    YamlValues names;
    for (const vk::FormatUse use : uses) {
      if (use.access == access) names.push_back(YamlValue::Text(FormatNames().NameOf(use.format)));
    }
    if (!names.empty()) out.WrappedList(NameOf(access), names);
  }
}

}  // namespace

void ReadFormats(YamlReader& yaml, const YamlReader::Fields& section, StatedFormats& formats) {
  vk::FormatUseSet stated;
  for (const auto& [key, set] : kKeys) {
    const YamlReader::Value* mapping = section.Find(key);
    if (mapping == nullptr) continue;
    const vk::FormatUseSet uses = ReadUses(yaml, *mapping);
    if (const vk::FormatUseSet twice = uses & stated; !twice.empty())
      yaml.Fail(*mapping,
                absl::StrCat(NameOf(*twice.begin()), " is in ", key, " and in another key"));
    stated |= uses;
    Forget(uses, formats);
    formats.*set |= uses;
  }
}

bool RemoveFormat(std::string_view name, StatedFormats& formats) {
  const auto format = FormatNames().Find(name);
  if (!format) return false;
  for (const vk::Access access : vk::AccessSet::All()) Forget({{*format, access}}, formats);
  return true;
}

void WriteFormats(YamlWriter& out, const StatedFormats& formats) {
  for (const auto& [key, set] : kKeys)
    out.Section(key, [&](YamlWriter& lists) { WriteUses(lists, formats.*set); });
}

}  // namespace spvfit
