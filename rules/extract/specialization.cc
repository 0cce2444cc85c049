#include "rules/extract/specialization.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <set>
#include <utility>

#include "absl/algorithm/container.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "analyzer/debug/names.h"
#include "analyzer/query/types.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::optional<uint64_t> ParseBits(std::string_view text, Instruction type) {
  if (type.is(Op::OpTypeBool)) {
    bool value = false;
    return absl::SimpleAtob(text, &value) ? std::optional<uint64_t>(value) : std::nullopt;
  }
  if (IsFloat(type)) {
    // No size depends on a float, so only its spelling matters.
    double value = 0;
    return absl::SimpleAtod(text, &value) ? std::optional(std::bit_cast<uint64_t>(value))
                                          : std::nullopt;
  }
  const uint32_t width = WidthOf(type);
  if (uint64_t value = 0; width == 64 && !IsSigned(type) && absl::SimpleAtoi(text, &value))
    return value;
  const auto value = ParseInteger(text);
  if (!value) return std::nullopt;
  const bool fits = IsSigned(type) ? SignExtend(*value, width) == *value
                                   : *value >= 0 && (width >= 64 || *value >> width == 0);
  return fits ? std::optional<uint64_t>(*value) : std::nullopt;
}

// The constants that a setting names, by SpecId.
std::map<uint32_t, Instruction> ConstantsNamed(const Module& module, const DebugNames& names,
                                               std::string_view key) {
  std::map<uint32_t, Instruction> found;
  const auto number = ParseInteger(key);
  for (const Decorations::Entry& entry : module.decorations().All(spv::Decoration::SpecId)) {
    const bool named = number ? *number == entry.value : names.Find(entry.target) == key;
    if (named && IsConstant(module.Def(entry.target)))
      found.emplace(entry.value, module.Def(entry.target));
  }
  return found;
}

absl::Status TooManyVariants() {
  return OverLimit("the specialization values make more than ", Grouped(kMaxVariants), " variants");
}

bool IsRange(std::string_view text) { return absl::StrContains(text, ".."); }

struct Range {
  int64_t first = 0;
  size_t count = 0;
};

absl::StatusOr<Range> ParseRange(std::string_view text) {
  const std::pair<std::string_view, std::string_view> ends =
      absl::StrSplit(text, absl::MaxSplits("..", 1));
  const auto first = ParseInteger(absl::StripAsciiWhitespace(ends.first));
  const auto last = ParseInteger(absl::StripAsciiWhitespace(ends.second));
  if (!first || !last || *first > *last)
    return Invalid("'", text, "' is no range; write two integers, the lower first, as in 16..256");
  const uint64_t steps = static_cast<uint64_t>(*last) - static_cast<uint64_t>(*first);
  if (steps >= kMaxVariants)
    return OverLimit("the range ", text, " makes more than ", Grouped(kMaxVariants), " variants");
  return Range{*first, static_cast<size_t>(steps) + 1};
}

// With each range spelt out.
absl::StatusOr<std::vector<std::string>> ValuesOf(const SpecSetting& setting) {
  std::vector<std::string> values;
  for (const std::string& text : setting.values) {
    if (IsRange(text)) {
      SPVFIT_ASSIGN_OR_RETURN(const Range range, ParseRange(text));
      for (size_t i = 0; i < range.count; ++i)
        values.push_back(absl::StrCat(range.first + static_cast<int64_t>(i)));
    } else {
      values.push_back(text);
    }
    if (values.size() > kMaxVariants) return TooManyVariants();
  }
  return values;
}

// The value of one of the scope's properties; empty if the variant is not measured.
std::optional<int64_t> ValueIn(const VariantScope& scope, vk::Property property) {
  if (!scope.is_measured()) return std::nullopt;
  return scope.values[std::ranges::find(scope.properties, property) - scope.properties.begin()];
}

// One for each distinct set of values that the devices give the properties, and one that is not
// measured if a device gives none.
std::vector<VariantScope> ScopesOf(const NamedVariant& named,
                                   const std::set<vk::Property>& properties) {
  VariantScope scope = {.profiles = named.profiles,
                        .properties = {properties.begin(), properties.end()}};
  if (properties.empty()) return {scope};
  std::set<std::vector<int64_t>> measured;
  bool is_any_silent = named.devices.empty();
  for (const auto& device : named.devices) {
    std::vector<int64_t> values;
    for (const vk::Property property : properties) {
      if (device.contains(property)) values.push_back(device.at(property));
    }
    if (values.size() == properties.size()) {
      measured.insert(std::move(values));
    } else {
      is_any_silent = true;
    }
  }
  scope.measured_values.assign(measured.begin(), measured.end());
  std::vector<VariantScope> scopes;
  scopes.reserve(measured.size() + 1);
  for (const std::vector<int64_t>& values : measured) scopes.emplace_back(scope).values = values;
  if (is_any_silent) scopes.push_back(std::move(scope));
  return scopes;
}

// Entries may share a name, and so a row, as long as no device would get two of them.
absl::Status CheckNamesakes(std::span<const NamedVariant> named) {
  std::map<std::string_view, std::set<std::string_view>> taken;
  for (const NamedVariant& it : named) {
    const auto [entry, is_new] = taken.try_emplace(it.name);
    std::set<std::string_view>& profiles = entry->second;
    const auto is_taken = [&](const std::string& profile) { return profiles.contains(profile); };
    if (!is_new &&
        (profiles.empty() || it.profiles.empty() || std::ranges::any_of(it.profiles, is_taken)))
      return Invalid("two variants are named ", it.name,
                     "; give them different names, `paths` or `profiles`");
    profiles.insert(it.profiles.begin(), it.profiles.end());
  }
  return absl::OkStatus();
}

class Expander {
 public:
  Expander(const Module& module, std::span<const SpecSetting> settings)
      : module_(module), names_(module) {
    for (size_t index = 0; index < settings.size(); ++index) {
      if (settings[index].key.empty()) continue;
      auto constants = ConstantsNamed(module, names_, settings[index].key);
      if (constants.empty()) continue;
      variants_.matched.push_back(index);
      matches_.push_back({&settings[index], std::move(constants)});
    }
  }

  absl::StatusOr<Variants> Expand(const NamedVariants& named) && {
    if (std::ranges::none_of(named.all, [&](const NamedVariant& it) { return Affects(it); })) {
      SPVFIT_RETURN_IF_ERROR(AddProduct({}, InForce(std::nullopt)));
      return std::move(variants_);
    }
    SPVFIT_RETURN_IF_ERROR(CheckNamesakes(named.all));
    for (const NamedVariant& it : named.all) SPVFIT_RETURN_IF_ERROR(AddNamed(it));
    if (named.leave_a_target_out) SPVFIT_RETURN_IF_ERROR(AddRest(named.all));
    return std::move(variants_);
  }

 private:
  // A setting, and the module's constants that it names.
  struct Match {
    const SpecSetting* setting;
    std::map<uint32_t, Instruction> constants;
  };

  bool Affects(const NamedVariant& named) const {
    return named.subgroup_size || named.subgroup_size_property || named.full_subgroups ||
           std::ranges::any_of(matches_,
                               [&](const Match& it) { return it.setting->rank == named.rank; });
  }

  // The settings of one named variant, or of none, and the others that do not give way to those.
  std::vector<const Match*> InForce(std::optional<int> named_rank) const {
    std::vector<const Match*> in_force;
    std::map<uint32_t, int> ranks;
    for (const Match& match : matches_) {
      const int rank = match.setting->rank;
      if (rank >= kFirstNamedRank && rank != named_rank) continue;
      if (ranks.try_emplace(match.constants.begin()->first, rank).first->second == rank)
        in_force.push_back(&match);
    }
    return in_force;
  }

  absl::Status AddNamed(const NamedVariant& named) {
    const std::vector<const Match*> in_force = InForce(named.rank);
    std::set<vk::Property> properties;
    for (const Match* match : in_force) {
      if (match->setting->property) properties.insert(*match->setting->property);
    }
    if (named.subgroup_size_property) properties.insert(*named.subgroup_size_property);
    if (named.devices.size() > kMaxVariants) return TooManyVariants();
    for (VariantScope& scope : ScopesOf(named, properties)) {
      Variant base = {.label = named.name,
                      .name = named.name,
                      .scope = std::move(scope),
                      .subgroup_size = named.subgroup_size,
                      .full_subgroups = named.full_subgroups};
      if (named.subgroup_size_property) {
        const int64_t size = ValueIn(base.scope, *named.subgroup_size_property).value_or(0);
        base.subgroup_size = static_cast<uint32_t>(std::clamp<int64_t>(size, 0, UINT32_MAX));
      }
      SPVFIT_RETURN_IF_ERROR(AddProduct(std::move(base), in_force));
    }
    return absl::OkStatus();
  }

  // For the devices that none of `named` is for.
  absl::Status AddRest(std::span<const NamedVariant> named) {
    std::set<std::string> covered;
    for (const NamedVariant& it : named) covered.insert(it.profiles.begin(), it.profiles.end());
    const std::vector<const Match*> in_force = InForce(std::nullopt);
    return AddProduct({.label = in_force.empty() ? "defaults" : "",
                       .scope = {.excluded_profiles = {covered.begin(), covered.end()}}},
                      in_force);
  }

  // Adds `base` with each combination of the settings' values.
  absl::Status AddProduct(Variant base, std::span<const Match* const> matches) {
    std::vector<Variant> product = {std::move(base)};
    for (const Match* match : matches) {
      SPVFIT_ASSIGN_OR_RETURN(product, Expanded(product, *match));
    }
    if (variants_.all.size() + product.size() > kMaxVariants) return TooManyVariants();
    absl::c_move(product, std::back_inserter(variants_.all));
    return absl::OkStatus();
  }

  // Each of `variants`, which share a name and a scope, with each of a setting's values.
  absl::StatusOr<std::vector<Variant>> Expanded(const std::vector<Variant>& variants,
                                                const Match& match) const {
    const SpecSetting& setting = *match.setting;
    SPVFIT_ASSIGN_OR_RETURN(std::vector<std::string> values, ValuesOf(setting));
    if (setting.property) {
      const std::optional<int64_t> value = ValueIn(variants.front().scope, *setting.property);
      if (!value) return variants;
      values = {absl::StrCat(*value)};
    }
    if (variants.size() * values.size() > kMaxVariants) return TooManyVariants();
    std::vector<Variant> expanded;
    for (const Variant& earlier : variants) {
      for (const std::string& value : values) {
        Variant& variant = expanded.emplace_back(earlier);
        // A name stands for all the values that do not vary under it.
        if (variant.name.empty() || values.size() > 1)
          absl::StrAppend(&variant.label, variant.label.empty() ? "" : " ", setting.key, "=",
                          value);
        SPVFIT_RETURN_IF_ERROR(Set(variant, match, value));
      }
    }
    return expanded;
  }

  absl::Status Set(Variant& variant, const Match& match, std::string_view value) const {
    const std::string& key = match.setting->key;
    const std::string where =
        match.setting->rank < kFirstNamedRank ? "" : absl::StrCat("variant ", variant.name, ": ");
    for (const auto& [spec_id, constant] : match.constants) {
      const Instruction type = module_.ResultType(constant);
      const auto bits = ParseBits(value, type);
      if (!bits) {
        return Invalid(where, "'", value, "' is no value for specialization constant ", key,
                       ", whose type is ", names_.OfType(type, Constants(module_, {})));
      }
      if (!variant.values.emplace(spec_id, *bits).second) {
        return Invalid(where, "specialization constant ", key,
                       " is set twice; write several values as ", key, "=A,B");
      }
    }
    return absl::OkStatus();
  }

  const Module& module_;
  DebugNames names_;
  std::vector<Match> matches_;
  Variants variants_;
};

// Vulkan, "Specialization Constants": an id that the shader lacks has no effect. One id that does
// match shows that the set is meant for this module.
void AcceptSpareIds(std::span<const SpecSetting> settings, std::vector<size_t>& matched) {
  std::set<int> ranks;
  for (const size_t index : matched) {
    if (ParseInteger(settings[index].key)) ranks.insert(settings[index].rank);
  }
  std::set<size_t> accepted(matched.begin(), matched.end());
  for (size_t index = 0; index < settings.size(); ++index) {
    if (ranks.contains(settings[index].rank) && ParseInteger(settings[index].key))
      accepted.insert(index);
  }
  matched.assign(accepted.begin(), accepted.end());
}

}  // namespace

absl::StatusOr<SpecSetting> ParseSpecSetting(std::string_view text) {
  const std::pair<std::string_view, std::string_view> sides =
      absl::StrSplit(text, absl::MaxSplits('=', 1));
  SpecSetting setting{std::string(absl::StripAsciiWhitespace(sides.first))};
  for (const std::string_view value : absl::StrSplit(sides.second, ',', absl::SkipWhitespace())) {
    setting.values.emplace_back(absl::StripAsciiWhitespace(value));
  }
  if (setting.key.empty() || setting.values.empty()) {
    return Invalid("--spec ", text, ": expected NAME_OR_ID=VALUE");
  }
  for (const std::string& value : setting.values) {
    if (const absl::Status status = CheckSpecValue(value); !status.ok())
      return Invalid("--spec ", text, ": ", status.message());
  }
  return setting;
}

absl::Status CheckSpecValue(std::string_view text) {
  return IsRange(text) ? ParseRange(text).status() : absl::OkStatus();
}

absl::StatusOr<Variants> ExpandVariants(const Module& module, std::span<const SpecSetting> settings,
                                        const NamedVariants& named) {
  if (settings.empty() && named.all.empty()) return Variants{.all = {Variant()}};
  SPVFIT_ASSIGN_OR_RETURN(Variants variants, Expander(module, settings).Expand(named));
  AcceptSpareIds(settings, variants.matched);
  return variants;
}

}  // namespace spvfit
