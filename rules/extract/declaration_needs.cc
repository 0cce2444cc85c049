#include "rules/extract/declaration_needs.h"

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "rules/solve/blame.h"

namespace spvfit {
namespace {

std::vector<UnknownWord> UnknownWordsOf(const Module& module) {
  std::vector<UnknownWord> words;
  std::set<std::pair<std::string_view, uint32_t>> seen;
  for (const UnknownToken& token : module.unknown_tokens()) {
    if (seen.emplace(token.what, token.value).second)
      words.push_back(
          {absl::StrCat(token.what, " ", token.value), module.SiteOf(token.instruction)});
  }
  return words;
}

Names NeededOnlyForDebugging(const Analysis& analysis) {
  const auto is_debug = [&](const SitedNeed& it) {
    return IsDebugInformation(analysis.module, it.site);
  };
  if (std::ranges::none_of(analysis.needs, is_debug)) return {};
  const Triple stripped = ResolveTriple(
      NeedsWithoutDebugInformation(analysis.module, analysis.need_list), analysis.declared);
  return analysis.needed - stripped - Names{.capabilities = stripped.implied};
}

std::vector<AnyOf<Capability>> UndeclaredAlternatives(const Analysis& analysis) {
  std::vector<AnyOf<Capability>> lists;
  for (const SitedNeed& it : analysis.selected_needs) {
    const AnyOf<Capability>& list = it.need->requirement.capabilities;
    if (!list.empty() && it.need->binds() && !analysis.declared.capabilities.contains_any(list) &&
        std::ranges::count(lists, list) == 0)
      lists.push_back(list);
  }
  return lists;
}

// Adds a blame for each name that has none yet, from among some of the module's needs.
void AddBlames(const Analysis& analysis, std::span<const SitedNeed> among, const Triple& triple,
               ModuleNeeds& needs) {
  const Module& module = analysis.module;
  const auto add = [&](std::string_view name, std::optional<Blame> blame) {
    if (blame) needs.blames.emplace(name, *std::move(blame));
  };
  const Names names = analysis.declared | analysis.comparison.missing | triple;
  for (const Capability it : names.capabilities | triple.chosen | triple.implied)
    add(NameOf(it), WhyNeeded(module, it, among));
  for (const Extension it : names.extensions) add(NameOf(it), WhyNeeded(module, it, among, triple));
}

void AddVersionBlames(const Analysis& analysis, ModuleNeeds& needs) {
  const Module& module = analysis.module;
  VersionBlames& blames = needs.version_blames;
  blames.needed = WhyMinVersion(module, analysis.needs, analysis.needed);
  blames.selected = WhyMinVersion(module, analysis.selected_needs, analysis.selected);
  blames.ceiling = WhyMaxVersion(module, analysis.needs, analysis.needed);

  needs.required_version = analysis.declared.version;
  if (analysis.needed.version <= analysis.declared.version) return;
  const Triple required = ResolveTriple(analysis.needs, analysis.declared, Counting::kOnlyRequired);
  if (required.version <= analysis.declared.version) return;
  needs.required_version = required.version;
  blames.required = WhyMinVersion(module, analysis.needs, required);
}

}  // namespace

ModuleNeeds DeclarationNeedsOf(const Analysis& analysis, bool is_narrowed) {
  ModuleNeeds needs = {
      .unknown_words = UnknownWordsOf(analysis.module),
      .declared = analysis.declared,
      .declarations = DeclarationsOf(analysis.module),
      .needed = analysis.needed,
      .lowest = ResolveLowest(analysis.needs, analysis.declared, analysis.needed),
      .comparison = analysis.comparison,
      .debug_only = NeededOnlyForDebugging(analysis),
      .selected = analysis.selected,
      .undeclared = UndeclaredAlternatives(analysis),
      .has_named_entry_point = analysis.has_named_entry_point,
  };
  needs.selected_lowest = needs.lowest;
  if (is_narrowed) {
    needs.selected_lowest =
        ResolveLowest(analysis.selected_needs, analysis.declared, analysis.selected);
    // An instruction of the selected part is the more telling.
    AddBlames(analysis, analysis.selected_needs, analysis.selected, needs);
  }
  AddBlames(analysis, analysis.needs, analysis.needed, needs);
  AddVersionBlames(analysis, needs);
  return needs;
}

}  // namespace spvfit
