#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

Finding Unresolved(std::span<const Symbol> imports) {
  constexpr int64_t kMostNamed = 20;
  Finding finding = {
      .subject = "import",
      .help = "name it and the library that defines what it imports in `links`, or with --link"};
  int64_t count = 0;
  for (const Symbol& it : imports) {
    if (!it.is_unresolved || ++count > kMostNamed) continue;
    if (count == 1) finding.site = it.site;
    (count == 1 ? finding.message : finding.notes.emplace_back()) =
        absl::StrCat("the module imports ", it.name, ", which nothing provides");
  }
  if (count > kMostNamed)
    finding.notes.push_back(absl::StrCat("and ", Counted(count - kMostNamed, "other import")));
  return finding;
}

void Check(const FitFacts& facts, Reporter& out) {
  const std::vector<Symbol>& imports = facts.needs.symbols.imports;
  if (facts.target.api() == Api::kOpenCl && std::ranges::any_of(imports, &Symbol::is_unresolved))
    out.Add([&] { return Unresolved(imports); });
}

}  // namespace

const Rule rules::kUnresolvedImport = {
    .name = "unresolved-import",
    .verdict = Verdict::kUnknown,
    .summary = "A kernel uses a function or variable that it imports, and nothing provides.",
    .explanation = R"(
The module cannot run until it is linked, and the library that it is linked with has needs of its
own. The verdict is therefore `unknown` unless something else fails. `spvfit needs` lists each
import with its type, and `links` or `--link` judges the module together with its libraries.

The device provides the built-in variables. No specification promises any function, although a
driver may know some by name: waive the finding for those.
)",
    .check_fit = Check,
};

}  // namespace spvfit
