#include "rules/analysis.h"

#include <algorithm>

#include "rules/infer/pass.h"

namespace spvfit {

Analysis::Analysis(const Module& analysed, std::optional<std::string_view> entry_point)
    : module(analysed),
      declared(module),
      modes(module),
      needs(InferNeeds({module, declared, modes})),
      demands(AllDemands(needs)),
      needed(ResolveTriple(demands, declared)),
      comparison(Compare(module, declared, demands, needed)),
      selected_demands(demands),
      selected(needed) {
  if (module.entry_points().empty()) return;
  std::vector<EntryPoint> named;
  std::ranges::copy_if(module.entry_points(), std::back_inserter(named),
                       [&](const EntryPoint& it) { return it.name == entry_point; });
  has_named_entry_point = !named.empty();

  const DemandIndex index(module, needs);
  const auto resolve = [&](const std::vector<Demand>& part) {
    return part.size() == demands.size() ? needed : ResolveTriple(part, declared);
  };
  for (const EntryPoint& it : module.entry_points()) {
    if (has_named_entry_point && it.name != entry_point) continue;
    std::vector<Demand> own = index.Within(ReachOf(it));
    const Triple triple = resolve(own);
    entry_points.push_back({&it, std::move(own), triple});
  }
  if (has_named_entry_point) {
    selected_demands = index.Within(Reach(module, modes, named));
    selected = resolve(selected_demands);
  }
}

}  // namespace spvfit
