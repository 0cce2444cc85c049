#include <algorithm>
#include <string>

#include "rules/link/link.h"
#include "rules/link/program.h"

namespace spvfit {
namespace {

void Normalize(LinkedPart& part) {
  for (std::vector<std::string>* names : {&part.used_exports, &part.unresolved_imports}) {
    std::ranges::sort(*names);
    names->erase(std::ranges::unique(*names).begin(), names->end());
  }
}

}  // namespace

std::vector<LinkedPart> LinkedParts(std::span<const ModuleNeeds* const> members) {
  const Program program(members);
  std::vector<bool> reached(program.nodes().size());
  for (const Program::Kernel& kernel : program.kernels()) program.Reach(kernel.root.uses, reached);
  std::vector<LinkedPart> parts(members.size());
  if (program.kernels().empty()) {
    for (const auto& [name, definitions] : program.exports()) {
      for (const Program::LinkSymbol& it : definitions) {
        program.Reach({&it.node, 1}, reached);
        parts[it.member].used_exports.emplace_back(name);
      }
    }
  }
  for (const Program::LinkSymbol& it : program.imports()) {
    if (!reached[it.node]) continue;
    const Program::LinkSymbol* definition = program.DefinitionOf(it.symbol->name);
    (definition != nullptr ? parts[definition->member].used_exports
                           : parts[it.member].unresolved_imports)
        .push_back(it.symbol->name);
  }
  std::ranges::for_each(parts, Normalize);
  return parts;
}

void AddLinkedPart(LinkedPart& sum, const LinkedPart& part) {
  for (const auto list : {&LinkedPart::used_exports, &LinkedPart::unresolved_imports})
    (sum.*list).insert((sum.*list).end(), (part.*list).begin(), (part.*list).end());
  Normalize(sum);
}

}  // namespace spvfit
