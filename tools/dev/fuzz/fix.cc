// Whatever loads can be fixed, and the result differs only in its declarations.

#include "rules/fix/declarations.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {
namespace {

std::vector<uint32_t> WithoutDeclarations(const Module& module) {
  std::vector<uint32_t> words;
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    if (it.opcode() != Op::OpCapability && it.opcode() != Op::OpExtension)
      words.insert(words.end(), it.words().begin(), it.words().end());
  }
  return words;
}

}  // namespace

void Fuzz(std::string_view input) {
  const LoadResult loaded = Load(input);
  const auto* module = std::get_if<Module>(&loaded);
  if (module == nullptr) return;
  const LoadResult reloaded = Load(ApplyToWords(*module, PlanFix(Analysis(*module))));
  const auto* fixed = std::get_if<Module>(&reloaded);
  Require(fixed != nullptr, "the fixed module loads");
  Require(WithoutDeclarations(*fixed) == WithoutDeclarations(*module), "only declarations change");
}

}  // namespace spvfit
