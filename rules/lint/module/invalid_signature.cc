#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const SignatureFault& it : facts.needs.validity.signature_faults) {
    out.Add([&] {
      return Finding{.message = it.fault.message,
                     .subject = it.instruction,
                     .site = it.fault.site,
                     .notes = {absl::StrCat("see ", it.source)}};
    });
  }
}

}  // namespace

const Rule rules::kInvalidSignature = {
    .name = "invalid-signature",
    .summary = "An instruction has a result, an operand or a scope of the wrong kind.",
    .explanation = R"(
SPIRV-Tools checks no types for some 300 opcodes, most of them from extensions, and passes
nonsense that a driver may crash on. spvfit checks the common families against their
specifications: group and subgroup operations, bfloat16 and TF32 conversions, device-side
events, and several vendor extensions.

The module is invalid, which points to a fault in the compiler that wrote it.
)",
    .check_module = Check,
};

}  // namespace spvfit
