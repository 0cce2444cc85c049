#include "rules/extract/specialization.h"

#include <bit>
#include <set>

#include "absl/strings/ascii.h"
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

// Each of `variants` with each of a setting's values.
absl::StatusOr<std::vector<Variant>> Expanded(std::span<const Variant> variants,
                                              const SpecSetting& setting,
                                              const std::map<uint32_t, Instruction>& constants,
                                              const Module& module, const DebugNames& names) {
  std::vector<Variant> expanded;
  for (const Variant& earlier : variants) {
    for (const std::string& value : setting.values) {
      Variant& variant = expanded.emplace_back(earlier);
      absl::StrAppend(&variant.label, variant.label.empty() ? "" : " ", setting.key, "=", value);
      for (const auto& [spec_id, constant] : constants) {
        const Instruction type = module.ResultType(constant);
        const auto bits = ParseBits(value, type);
        if (!bits) {
          return Invalid("'", value, "' is no value for specialization constant ", setting.key,
                         ", whose type is ", names.OfType(type, Constants(module, {})));
        }
        if (!variant.values.emplace(spec_id, *bits).second) {
          return Invalid("specialization constant ", setting.key,
                         " is set twice; write several values as ", setting.key, "=A,B");
        }
      }
    }
  }
  return expanded;
}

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
  return setting;
}

absl::StatusOr<Variants> ExpandVariants(const Module& module,
                                        std::span<const SpecSetting> settings) {
  Variants variants{.all = {Variant()}};
  if (settings.empty()) return variants;
  const DebugNames names(module);
  std::map<uint32_t, int> ranks;
  for (size_t index = 0; index < settings.size(); ++index) {
    const SpecSetting& setting = settings[index];
    const auto constants = ConstantsNamed(module, names, setting.key);
    if (setting.key.empty() || constants.empty()) continue;
    variants.matched.push_back(index);
    if (ranks.try_emplace(constants.begin()->first, setting.rank).first->second != setting.rank)
      continue;
    if (variants.all.size() * setting.values.size() > kMaxVariants) {
      return OverLimit("the specialization values make more than ", Grouped(kMaxVariants),
                       " variants");
    }
    auto expanded = Expanded(variants.all, setting, constants, module, names);
    if (!expanded.ok()) return expanded.status();
    variants.all = std::move(*expanded);
  }
  AcceptSpareIds(settings, variants.matched);
  return variants;
}

}  // namespace spvfit
