#include "spvfit/report/needs_wording.h"

namespace spvfit {

std::vector<std::string_view> DeclaredNames(const ModuleNeeds& needs, Op opcode) {
  std::vector<std::string_view> names;
  for (const Declaration& it : needs.declarations) {
    if (it.site.opcode == opcode) names.push_back(it.name);
  }
  return names;
}

std::vector<std::string_view> UndecidedNames(const ModuleNeeds& needs) {
  std::vector<std::string_view> names = needs.comparison.undecided.List();
  for (const Declaration& it : needs.declarations) {
    if (it.is_private) names.push_back(it.name);
  }
  return names;
}

bool ShowsVariants(const ModuleNeeds& needs) {
  return needs.variants.size() > 1 || !needs.variants.front().name.empty();
}

}  // namespace spvfit
