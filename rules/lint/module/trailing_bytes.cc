#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  if (facts.needs.trailing_bytes == 0) return;
  out.Add([&] {
    return Finding{
        .message = absl::StrCat("the file has ", Counted(facts.needs.trailing_bytes, "byte"),
                                " after its last instruction"),
        .subject = "module",
        .help = "`spvfit fix` trims the file",
        .fixable = true};
  });
}

}  // namespace

const Rule rules::kTrailingBytes = {
    .name = "trailing-bytes",
    .summary = "The file goes on after the module's last instruction.",
    .explanation = R"(
An application hands a driver the whole file, and the driver reads padding or a stray newline as
a broken instruction. spirv-val and the Validation Layers reject such a file.

`spvfit fix` trims it. A module in an array, or embedded in another file, may be followed by
anything.
)",
    .check_module = Check,
};

}  // namespace spvfit
