#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  if (!facts.needs.version_assumed) return;
  out.Add([&] {
    return Finding{.message = absl::StrCat("the text states no version, so it was read as SPIR-V ",
                                           ToString(facts.needs.declared.version),
                                           ", the lowest that suits it"),
                   .subject = "version",
                   .help = "add a `; Version: 1.N` comment, or pass --spirv-version"};
  });
}

}  // namespace

const Rule rules::kAssumedVersion = {
    .name = "assumed-version",
    .severity = Severity::kNote,
    .summary = "Assembly text states no version, so spvfit chose one.",
    .explanation = R"(
The module is read at the lowest version at which it is valid or, failing that, the lowest that
its instructions allow. What you ship has whichever version your assembler is told to write.

State it with a `; Version: 1.N` comment before the first instruction, or with
`--spirv-version`.
)",
    .check_module = Check,
};

}  // namespace spvfit
