#include "rules/fix/declarations.h"

#include <variant>

#include "analyzer/module/loader.h"

namespace spvfit {
namespace {

Edit NextEdit(const Analysis& analysis) {
  const Comparison& comparison = analysis.comparison;
  Edit edit = {.add = comparison.missing | Names{.capabilities = comparison.to_restore},
               .remove = comparison.unneeded};
  // OpenCL's validation wants ImageBasic declared outright beside the capabilities that imply it.
  if (ImpliedBy(edit.add.capabilities).contains(Capability::ImageBasic) &&
      !analysis.declared.capabilities.contains(Capability::ImageBasic)) {
    edit.add.capabilities.insert(Capability::ImageBasic);
  }
  return edit;
}

}  // namespace

Edit PlanFix(const Analysis& analysis) {
  // A declaration can change what others are needed for, so the first edit may call for more.
  constexpr int kMostRounds = 4;
  Edit edit = NextEdit(analysis);
  for (int round = 1; round < kMostRounds && !edit.empty(); ++round) {
    const LoadResult edited = Load(ApplyToWords(analysis.module, edit));
    const auto* module = std::get_if<Module>(&edited);
    const Edit next = module != nullptr ? NextEdit(Analysis(*module)) : Edit();
    if (next.empty()) break;
    edit = {.add = (edit.add - next.remove) | (next.add - edit.remove),
            .remove = (edit.remove - next.add) | (next.remove - edit.add)};
  }
  return edit;
}

}  // namespace spvfit
