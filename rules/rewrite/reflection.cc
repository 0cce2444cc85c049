// SPV_GOOGLE_hlsl_functionality1 and SPV_GOOGLE_user_type: their decorations describe the source to
// the application, and mean nothing to a driver.

#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

using spv::Decoration;

bool IsUnwanted(const RewriteContext& context, Decoration decoration) {
  if (decoration == Decoration::UserTypeGOOGLE)
    return context.Lacks(Extension::SPV_GOOGLE_user_type);
  return (decoration == Decoration::UserSemantic || decoration == Decoration::CounterBuffer) &&
         context.to < k1_4 && context.Lacks(Extension::SPV_GOOGLE_hlsl_functionality1);
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  for (const Decoration decoration :
       {Decoration::UserSemantic, Decoration::CounterBuffer, Decoration::UserTypeGOOGLE}) {
    if (!IsUnwanted(context, decoration)) continue;
    for (const Decorations::Entry& entry : context.module.decorations().All(decoration))
      patch.Remove(entry.instruction);
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kReflection = {"decorations that only reflection reads", Rewrite::kDrops,
                                       Run};

}  // namespace spvfit
