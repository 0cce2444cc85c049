#include "spvfit/config/variants.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "profiles/vulkan/registry.h"

namespace spvfit {
namespace {

using Value = YamlReader::Value;

constexpr auto kKeys = std::to_array<std::string_view>(
    {"name", "paths", "spec", "profiles", "subgroup_size", "full_subgroups"});
constexpr auto kKeysThatNeedAName =
    std::to_array<std::string_view>({"profiles", "subgroup_size", "full_subgroups"});

// The command line's settings have rank zero.
constexpr int kRankForSomePaths = 1;
constexpr int kRankForAll = 2;
static_assert(kRankForAll < kFirstNamedRank);

// In the order of vk::Property.
const NameIndex& PropertyNames() {
  static const std::vector<std::string> kNames = [] {
    std::vector<std::string> names;
    for (const vk::Property it : vk::PropertySet::All()) names.push_back(vk::NameOf(it));
    return names;
  }();
  static const NameIndex kIndex = [] {
    NameIndex index;
    for (const std::string& name : kNames) index.Add(name);
    return index;
  }();
  return kIndex;
}

// Whether the text is a word that no constant has as a value, as one has `true` or `inf`.
bool IsName(std::string_view text) {
  bool truth = false;
  double number = 0;
  return !text.empty() && absl::ascii_isalpha(text.front()) && !absl::SimpleAtob(text, &truth) &&
         !absl::SimpleAtod(text, &number);
}

class VariantsReader {
 public:
  VariantsReader(YamlReader& yaml, GlobReader read_globs) : yaml_(yaml), read_globs_(read_globs) {}

  auto Read(const Value* variants, const Value* spec) && {
    for (const Value& entry : yaml_.Items(variants)) ReadEntry(entry);
    ReadSpecs(spec, std::nullopt, kRankForAll);
    std::ranges::stable_partition(
        specs_, [](const ConfiguredSpec& it) { return it.setting.rank >= kFirstNamedRank; });
    return std::pair(std::move(variants_), std::move(specs_));
  }

 private:
  void ReadEntry(const Value& mapping) {
    const YamlReader::Fields fields = yaml_.FieldsOf(mapping, kKeys);
    ConfiguredVariant entry = {.line = mapping.line};
    if (fields.Find("name") != nullptr) {
      entry.named = ReadNamed(fields);
    } else {
      for (const std::string_view key : kKeysThatNeedAName) {
        if (const Value* value = fields.Find(key))
          yaml_.Fail(*value, absl::StrCat("a variant with `", key, "` needs a `name`"));
      }
      if (fields.Find("paths") == nullptr || fields.Find("spec") == nullptr)
        yaml_.Fail(mapping, "a variant needs a `name`, or both `paths` and `spec`");
    }
    entry.paths = read_globs_(yaml_.AtLeastOneItem(fields.Find("paths")));
    ReadSpecs(fields.Find("spec"), variants_.size(),
              entry.named ? entry.named->rank : kRankForSomePaths);
    variants_.push_back(std::move(entry));
  }

  NamedVariant ReadNamed(const YamlReader::Fields& fields) {
    NamedVariant named = {.name = yaml_.NonEmptyText(*fields.Find("name")),
                          .rank = kFirstNamedRank + static_cast<int>(variants_.size())};
    for (const Value& profile : yaml_.AtLeastOneItem(fields.Find("profiles")))
      named.profiles.push_back(yaml_.NonEmptyText(profile));
    if (const Value* size = fields.Find("subgroup_size")) {
      if (IsName(yaml_.Text(*size))) {
        named.subgroup_size_property = ReadProperty(*size);
      } else {
        named.subgroup_size = static_cast<uint32_t>(yaml_.Integer(*size, 1, UINT32_MAX));
      }
    }
    if (const Value* full = fields.Find("full_subgroups"))
      named.full_subgroups = yaml_.Boolean(*full);
    return named;
  }

  std::optional<vk::Property> ReadProperty(const Value& scalar) {
    const std::string name = yaml_.Text(scalar);
    if (const auto position = PropertyNames().Find(name))
      return static_cast<vk::Property>(*position);
    yaml_.FailUnknown(scalar, "property", name, PropertyNames().names());
    return std::nullopt;
  }

  void ReadSpecs(const Value* mapping, std::optional<size_t> variant, int rank) {
    if (mapping == nullptr) return;
    for (const Value& entry : yaml_.Entries(*mapping, YamlReader::kExactKeys))
      specs_.push_back({ReadSetting(entry, rank), variant, entry.line});
  }

  SpecSetting ReadSetting(const Value& entry, int rank) {
    SpecSetting setting = {.key = entry.key, .rank = rank};
    const std::vector<Value> items = yaml_.Items(&entry);
    if (items.empty()) yaml_.Fail(entry, absl::StrCat(entry.key, " lacks a value"));
    for (const Value& item : items) {
      std::string text = yaml_.NonEmptyText(item);
      if (IsName(text) && rank >= kFirstNamedRank) {
        setting.property = ReadProperty(item);
        if (items.size() > 1) yaml_.Fail(item, "a property must be its constant's only value");
      } else if (IsName(text) && PropertyNames().Find(text)) {
        yaml_.Fail(
            item, absl::StrCat("only a variant with a `name` can take ", text, " from the device"));
      } else if (const absl::Status status = CheckSpecValue(text); !status.ok()) {
        yaml_.Fail(item, status.message());
      } else {
        setting.values.push_back(std::move(text));
      }
    }
    return setting;
  }

  YamlReader& yaml_;
  GlobReader read_globs_;
  std::vector<ConfiguredVariant> variants_;
  std::vector<ConfiguredSpec> specs_;
};

}  // namespace

std::pair<std::vector<ConfiguredVariant>, std::vector<ConfiguredSpec>> ReadVariants(
    YamlReader& yaml, const Value* variants, const Value* spec, GlobReader read_globs) {
  return VariantsReader(yaml, read_globs).Read(variants, spec);
}

}  // namespace spvfit
