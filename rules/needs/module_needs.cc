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

std::vector<Declaration> ModuleNeeds::PrivateExtensions() const {
  std::vector<Declaration> distinct;
  std::set<std::string_view> seen;
  for (const Declaration& it : declarations) {
    if (it.is_private && seen.insert(it.name).second) distinct.push_back(it);
  }
  return distinct;
}

}  // namespace spvfit
