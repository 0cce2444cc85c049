// SPV_KHR_non_semantic_info: its instructions "can be safely removed". Only debug information is,
// since tools act on the other sets. Its lines stay, in the core's spelling
// (NonSemantic.Shader.DebugInfo.100, DebugLine).

#include <algorithm>

#include "analyzer/query/constants.h"
#include "rules/rewrite/rewrite.h"
#include "rules/solve/need_index.h"
#include "spirv/unified1/NonSemanticShaderDebugInfo100.h"

namespace spvfit {
namespace {

bool IsNonSemantic(const Module& module, Instruction it) {
  if (it.is(Op::OpExtInstImport)) return it.string_arg(0).starts_with("NonSemantic.");
  return (it.is(Op::OpExtInst) || it.is(Op::OpExtInstWithForwardRefsKHR)) &&
         module.ImportOf(it).non_semantic;
}

// An extended instruction's operands follow its set and its number.
void RewriteOne(const Module& module, Instruction it, Patch& patch) {
  if (it.arg(1) == NonSemanticShaderDebugInfo100DebugNoLine)
    return patch.Replace(it, Op::OpNoLine, {});
  const Instruction file = module.Def(module.Def(it.arg(2)).arg(2));
  const auto line = FixedValue(module, it.arg(3));
  const auto column = FixedValue(module, it.arg(5));
  if (it.arg(1) != NonSemanticShaderDebugInfo100DebugLine || !file.is(Op::OpString) || !line ||
      !column)
    return patch.Remove(it);
  patch.Replace(it, Op::OpLine,
                {file.result_id(), static_cast<uint32_t>(*line), static_cast<uint32_t>(*column)});
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  const Module& module = context.module;
  const bool is_wanted =
      (context.to < k1_6 && context.Lacks(Extension::SPV_KHR_non_semantic_info)) ||
      context.Lacks(Extension::SPV_KHR_relaxed_extended_instruction);
  if (!is_wanted || std::ranges::any_of(module.All(Op::OpExtInstImport), [&](Instruction it) {
        return IsNonSemantic(module, it) && !IsDebugInformation(module, it);
      }))
    return {};
  module.ForEach({Op::OpExtInst, Op::OpExtInstWithForwardRefsKHR}, [&](Instruction it) {
    if (IsNonSemantic(module, it)) RewriteOne(module, it, patch);
  });
  module.ForEach({Op::OpExtInstImport, Op::OpName, Op::OpDecorate}, [&](Instruction it) {
    if (IsNonSemantic(module, it.result_id() != 0 ? it : module.Def(it.arg(0)))) patch.Remove(it);
  });
  return {};
}

}  // namespace

const Rewrite rewrites::kDebugInformation = {"non-semantic debug information as OpLine",
                                             Rewrite::kRestates, Run};

}  // namespace spvfit
