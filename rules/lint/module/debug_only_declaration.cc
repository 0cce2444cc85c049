#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const std::string_view name : facts.needs.debug_only.List()) {
    out.Add([&] {
      return Finding{.message = absl::StrCat("only debug information needs ", name),
                     .subject = std::string(name),
                     .site = facts.needs.DeclarationOf(name),
                     .help = "build without debug information, or strip it"};
    });
  }
}

}  // namespace

const Rule rules::kDebugOnlyDeclaration = {
    .name = "debug-only-declaration",
    .severity = Severity::kNote,
    .advice = true,
    .summary = "Only debug information needs a declaration.",
    .explanation = R"(
A debug build may need SPV_KHR_non_semantic_info, which many phones lack, where the release
build does not. Build without debug information, or strip it with `spirv-opt
--strip-nonsemantic`.
)",
    .check_module = Check,
};

}  // namespace spvfit
