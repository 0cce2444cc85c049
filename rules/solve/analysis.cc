#include "rules/solve/analysis.h"

#include <algorithm>

#include "rules/infer/pass.h"

namespace spvfit {

Analysis::Analysis(const Module& analysed, std::optional<std::string_view> entry_point)
    : module(analysed),
      declared(DeclaredBy(module)),
      modes(module),
      need_list(InferNeeds({module, declared, modes})),
      needs(AllNeeds(need_list)),
      needed(ResolveTriple(needs, declared)),
      comparison(Compare(module, declared, needs, needed)),
      selected_needs(needs),
      selected(needed) {
  std::vector<EntryPoint> named;
  std::ranges::copy_if(module.entry_points(), std::back_inserter(named),
                       [&](const EntryPoint& it) { return it.name == entry_point; });
  has_named_entry_point = !named.empty();
  for (const EntryPoint& it : module.entry_points()) {
    if (!has_named_entry_point || it.name == entry_point) entry_points.push_back(&it);
  }
  if (has_named_entry_point) {
    selected_needs = NeedIndex(module, need_list, needs, declared).Of(modes, named);
    selected = ResolveTriple(selected_needs, declared);
  }
}

std::vector<Triple> Analysis::EntryPointTriples() const {
  std::vector<Triple> triples;
  if (entry_points.empty()) return triples;
  const NeedIndex index(module, need_list, needs, declared);
  for (const EntryPoint* it : entry_points) {
    const std::vector<SitedNeed> own = index.Of(modes, {it, 1});
    triples.push_back(own.size() == needs.size() ? needed : ResolveTriple(own, declared));
  }
  return triples;
}

}  // namespace spvfit
