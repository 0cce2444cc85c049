#include "rules/needs/declarations.h"

namespace spvfit {

std::vector<std::string_view> Names::List() const {
  std::vector<std::string_view> names;
  for (const Capability capability : capabilities) names.push_back(NameOf(capability));
  for (const Extension extension : extensions) names.push_back(NameOf(extension));
  return names;
}

std::optional<Capability> Triple::ChoiceAmong(const AnyOf<Capability>& alternatives) const {
  for (const CapabilitySet* held : {&chosen, &implied}) {
    for (const Capability it : alternatives) {
      if (held->contains(it)) return it;
    }
  }
  return std::nullopt;
}

}  // namespace spvfit
