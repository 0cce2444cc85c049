// SPIR-V 4.36, "Changes from Version 1.4": ShaderLayer and ShaderViewportIndex took the place of
// ShaderViewportIndexLayerEXT. Once they are gone, inference finds what each stage needs instead.

#include "rules/edit/edit.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

Obstacle Run(const RewriteContext& context, Patch& patch) {
  if (context.to < k1_5)
    AddToPatch(
        {.remove = {.capabilities = {Capability::ShaderLayer, Capability::ShaderViewportIndex}}},
        patch);
  return {};
}

}  // namespace

const Rewrite rewrites::kViewportLayer = {"the capabilities of Layer and ViewportIndex",
                                          Rewrite::kRestates, Run};

}  // namespace spvfit
