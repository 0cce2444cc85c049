#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const UnknownWord& word : facts.needs.unknown_words) {
    out.Add([&] {
      return Finding{.message = absl::StrCat(word.what,
                                             " is newer than spvfit's grammar, so its needs are "
                                             "unknown and the module was not validated"),
                     .subject = word.what,
                     .site = word.site,
                     .help = "use a newer spvfit, or pass --allow-unknown",
                     .stops_validation = true};
    });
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
