#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  std::set<std::pair<std::string_view, uint32_t>> seen;
  for (const UnknownToken& token : facts.analysis.module.unknown_tokens()) {
    if (!seen.emplace(token.what, token.value).second) continue;
    const std::string subject = absl::StrCat(token.what, " ", token.value);
    findings.push_back({.message = absl::StrCat(subject,
                                                " is newer than spvfit's grammar, so its needs are "
                                                "unknown and the module was not validated"),
                        .subject = subject,
                        .site = token.instruction,
                        .help = "use a newer spvfit, or pass --allow-unknown"});
  }
}

}  // namespace

const Rule rules::kUnknownInstruction = {
    .name = "unknown-instruction",
    .verdict = Verdict::kUnknown,
    .summary = "The module uses something newer than spvfit's grammar.",
    .explanation = R"(
An opcode, an enumerant, an extended instruction or the version is not in the grammar that this
spvfit was built with. It is stepped over and the rest is still analysed, but its needs are
unknown and the module cannot be validated. No verdict is better than `unknown`, and `spvfit
fix` removes nothing.

Use a newer spvfit, or pass `--allow-unknown`. If the module is not new, it is damaged.
)",
    .check_module = Check,
};

}  // namespace spvfit
