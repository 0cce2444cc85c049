#include "absl/strings/str_cat.h"
#include "rules/lint/rule.h"
#include "rules/solve/blame.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  const Version declared = analysis.declared.version;
  const auto report = [&](const std::optional<Blame>& reason, std::string_view bound,
                          Version version, bool invalidates) {
    findings.push_back({.message = absl::StrCat(reason ? reason->what : "the module",
                                                " needs SPIR-V ", ToString(version), " or ", bound,
                                                ", but the module is ", ToString(declared)),
                        .subject = "version",
                        .site = reason ? reason->site : Instruction(),
                        .severity = invalidates ? Severity::kError : Severity::kWarning,
                        .help = absl::StrCat("recompile for SPIR-V ", ToString(version))});
  };
  if (analysis.needed.version > declared) {
    const Triple required =
        ResolveTriple(analysis.needs, analysis.declared, Counting::kOnlyRequired);
    const Triple& triple = required.version > declared ? required : analysis.needed;
    report(WhyMinVersion(analysis.needs, triple), "later", triple.version,
           required.version > declared || facts.validation.version_enforced);
  }
  if (analysis.needed.max_version < declared) {
    report(WhyMaxVersion(analysis.needs, analysis.needed), "earlier", analysis.needed.max_version,
           true);
  }
}

}  // namespace

const Rule rules::kWrongVersion = {
    .name = "wrong-version",
    .summary = "The module's version does not allow one of its instructions.",
    .explanation = R"(
Some instructions arrived in a later version than the module states, and a few were removed.
Recompile for a version that has them: changing the header alone usually makes the module
invalid in another way.

It is a warning where only the specification of an extension asks for the later version, since
glslang ignores that and drivers accept it. A target must offer the later version all the same.
)",
    .check_module = Check,
};

}  // namespace spvfit
