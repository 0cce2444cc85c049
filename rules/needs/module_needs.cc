#include "rules/needs/module_needs.h"

#include <algorithm>
#include <set>

namespace spvfit {

const Blame* ModuleNeeds::BlameFor(std::string_view name) const {
  const auto found = blames.find(name);
  return found != blames.end() ? &found->second : nullptr;
}

Site ModuleNeeds::DeclarationOf(std::string_view name) const {
  const auto found = std::ranges::find(declarations, name, &Declaration::name);
  return found != declarations.end() ? found->site : Site();
}

AnyOf<Extension> ModuleNeeds::AlternativesTo(Extension extension) const {
  const Blame* blame = BlameFor(NameOf(extension));
  if (blame == nullptr || blame->alternatives.empty()) return {extension};
  AnyOf<Extension> alternatives;
  for (const std::string& name : blame->alternatives)
    alternatives.push_back(FindExtension(name).value_or(extension));
  return alternatives;
}

std::vector<Declaration> ModuleNeeds::PrivateExtensions() const {
  std::vector<Declaration> distinct;
  std::set<std::string_view> seen;
  for (const Declaration& it : declarations) {
    if (it.is_private && seen.insert(it.name).second) distinct.push_back(it);
  }
  return distinct;
}

}  // namespace spvfit
