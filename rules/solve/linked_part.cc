#include "rules/solve/linked_part.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "analyzer/query/linkage.h"

namespace spvfit {

std::vector<EntryPoint> ExportsAsRoots(const Module& module, std::span<const std::string> names) {
  std::vector<EntryPoint> roots;
  for (const Linkage& it : LinkagesOf(module)) {
    if (it.type != spv::LinkageType::Import &&
        std::binary_search(names.begin(), names.end(), it.name))
      roots.push_back({.model = spv::ExecutionModel::Kernel,
                       .function = it.target.result_id(),
                       .name = it.name});
  }
  return roots;
}

void SelectExports(Analysis& analysis, std::span<const EntryPoint> exports) {
  // The first root names nothing, and so has only the needs of the module as a whole.
  std::vector<EntryPoint> roots(1);
  roots.insert(roots.end(), exports.begin(), exports.end());
  for (const EntryPoint* it : analysis.entry_points) roots.push_back(*it);
  analysis.selected_needs =
      NeedIndex(analysis.module, analysis.need_list, analysis.needs, analysis.declared)
          .Of(analysis.modes, roots);
  analysis.selected = ResolveTriple(analysis.selected_needs, analysis.declared);
}

void NameExports(const Analysis& analysis, std::span<const EntryPoint> exports,
                 std::map<std::string, Blame, std::less<>>& blames) {
  const Module& module = analysis.module;
  const Reach reach(module, analysis.modes, exports);
  for (auto& [name, blame] : blames) {
    const std::vector<NodeIndex> path = reach.PathTo(OwnerOf(module, module.At(blame.site)));
    if (path.empty()) continue;
    const auto root = std::ranges::find(exports, module.NodeHead(path.front()).result_id(),
                                        &EntryPoint::function);
    absl::StrAppend(&blame.what, ", which the export ", root->name, " uses,");
  }
}

Declared DeclaredBySelected(const Analysis& analysis) {
  Declared declared = analysis.declared;
  const Comparison comparison =
      Compare(analysis.module, declared, analysis.selected_needs, analysis.selected);
  declared.capabilities =
      (declared.capabilities - comparison.unneeded.capabilities) | comparison.to_restore;
  declared.extensions = declared.extensions - comparison.unneeded.extensions;
  declared.enabled = WithImplied(declared.capabilities);
  return declared;
}

}  // namespace spvfit
