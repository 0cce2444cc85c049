#include "absl/strings/str_cat.h"
#include "rules/lint/declarations.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  const Names names = NeededOnlyForDebugging(facts.analysis);
  const auto report = [&](std::string_view name, Instruction declaration) {
    findings.push_back({.message = absl::StrCat("only debug information needs ", name),
                        .subject = std::string(name),
                        .site = declaration,
                        .help = "build without debug information, or strip it"});
  };
  const Module& module = facts.analysis.module;
  for (const Capability it : names.capabilities) report(NameOf(it), FindDeclaration(module, it));
  for (const Extension it : names.extensions)
    report(NameOf(it), FindDeclaration(module, NameOf(it)));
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
