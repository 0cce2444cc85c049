#include "spvfit/sources/macros.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr size_t kMostConditions = 8;

// The permutations in which each macro has one of the values listed at its position.
using Condition = std::vector<Define>;

bool Holds(const Condition& condition, const Macros& macros) {
  return std::ranges::equal(condition, macros, [](const Define& allowed, const Macro& macro) {
    return std::ranges::count(allowed.values, macro.value) != 0;
  });
}

// Adds the values that the macros have, where they are new.
void Admit(Condition& condition, const Macros& macros) {
  condition.resize(macros.size());
  for (size_t i = 0; i < macros.size(); ++i) {
    condition[i].name = macros[i].name;
    if (std::ranges::count(condition[i].values, macros[i].value) == 0)
      condition[i].values.push_back(macros[i].value);
  }
}

// Starts from one permutation, and allows each value that lets in none of the `others`.
Condition Widest(const Macros& seed, const Condition& all, std::span<const Macros* const> others) {
  Condition condition;
  Admit(condition, seed);
  for (size_t i = 0; i < condition.size(); ++i) {
    std::vector<std::optional<std::string>> allowed;
    for (const std::optional<std::string>& value : all[i].values) {
      condition[i].values = {value};
      if (std::ranges::none_of(others, [&](const Macros* it) { return Holds(condition, *it); }))
        allowed.push_back(value);
    }
    condition[i].values = std::move(allowed);
  }
  return condition;
}

std::string InWords(const Condition& condition, const Condition& all) {
  std::vector<std::string> terms;
  for (size_t i = 0; i < condition.size(); ++i) {
    const Define& allowed = condition[i];
    if (allowed.values.size() == all[i].values.size()) continue;
    std::vector<std::string_view> values;
    for (const std::optional<std::string>& value : allowed.values) {
      if (value) values.emplace_back(*value);
    }
    const std::string_view sign = values.empty() ? " " : "=";
    if (values.size() < allowed.values.size()) values.emplace_back("undefined");
    terms.push_back(absl::StrCat(allowed.name, sign, Listed(values, "or")));
  }
  return absl::StrJoin(terms, ", ");
}

}  // namespace

absl::Status CheckMacro(const Macro& macro) {
  const auto is_letter = [](char it) { return absl::ascii_isalnum(it) || it == '_'; };
  if (macro.name.empty() || absl::ascii_isdigit(macro.name.front()) ||
      !std::ranges::all_of(macro.name, is_letter))
    return Invalid("'", macro.name, "' is not the name of a macro");
  if (macro.value &&
      (macro.value->ends_with('\\') || std::ranges::any_of(*macro.value, absl::ascii_iscntrl)))
    return Invalid("the value of ", macro.name, " is not one line of text");
  return {};
}

absl::StatusOr<Define> ParseDefine(std::string_view text) {
  const std::pair<std::string, std::string> parts = absl::StrSplit(text, absl::MaxSplits('=', 1));
  if (const absl::Status status = CheckMacro({parts.first, parts.second}); !status.ok())
    return Invalid("-D ", text, ": ", status.message());
  return Define{parts.first, {parts.second}};
}

absl::StatusOr<std::vector<Macros>> PermutationsOf(std::span<const Define> defines) {
  size_t count = 1;
  for (const Define& define : defines) {
    count *= define.values.size();
    if (count > kMaxPermutations)
      return OverLimit("`defines` gives more than ", Grouped(kMaxPermutations), " permutations");
  }
  std::vector<Macros> permutations(count);
  size_t run = count;
  for (const Define& define : defines) {
    run /= define.values.size();
    for (size_t i = 0; i < count; ++i)
      permutations[i].push_back({define.name, define.values[i / run % define.values.size()]});
  }
  return permutations;
}

std::string NameOfPermutation(const Macros& macros) {
  std::vector<std::string> terms;
  for (const Macro& macro : macros) {
    if (macro.value) terms.push_back(absl::StrCat(macro.name, "=", *macro.value));
  }
  return absl::StrJoin(terms, ",");
}

std::vector<std::string> ConditionsFor(std::span<const Macros* const> chosen,
                                       std::span<const Macros* const> others) {
  if (others.empty()) return {};
  Condition all;
  for (const Macros* macros : chosen) Admit(all, *macros);
  for (const Macros* macros : others) Admit(all, *macros);

  std::vector<std::string> conditions;
  std::vector<const Macros*> rest(chosen.begin(), chosen.end());
  while (!rest.empty() && conditions.size() < kMostConditions) {
    const Condition condition = Widest(*rest.front(), all, others);
    conditions.push_back(InWords(condition, all));
    std::erase_if(rest, [&](const Macros* it) { return Holds(condition, *it); });
  }
  if (!rest.empty()) conditions.push_back(Counted(rest.size(), "other permutation"));
  return conditions;
}

}  // namespace spvfit
