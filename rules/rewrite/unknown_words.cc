// Nothing can be promised of what spvfit cannot read, or of an extension that it does not know.

#include "absl/strings/str_cat.h"
#include "rules/infer/declared.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

Obstacle Run(const RewriteContext& context, Patch& /*patch*/) {
  const Module& module = context.module;
  if (context.to == module.version()) return {};
  if (!module.unknown_tokens().empty()) {
    const UnknownToken& token = module.unknown_tokens().front();
    return context.FaultAt(token.instruction,
                           absl::StrCat("spvfit does not know ", token.what, " ", token.value));
  }
  for (const Instruction it : module.All(Op::OpExtension)) {
    if (context.to < module.version() && NamesIn(it).empty())
      return context.FaultAt(
          it, absl::StrCat("spvfit does not know which version ", it.string_arg(0), " needs"));
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kUnknownWords = {.run = Run};

}  // namespace spvfit
