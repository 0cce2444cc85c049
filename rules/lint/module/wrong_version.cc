#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

Finding Outside(const ModuleFacts& facts, const std::optional<Blame>& blame, Version bound,
                std::string_view side) {
  return {.message = absl::StrCat(blame ? blame->what : "the module", " needs SPIR-V ",
                                  ToString(bound), " or ", side, ", but the module is ",
                                  ToString(facts.needs.declared.version)),
          .subject = "version",
          .site = blame ? blame->site : Site(),
          .help = absl::StrCat("recompile for SPIR-V ", ToString(bound)),
          .stops_validation = facts.validity.version_enforced};
}

void Check(const ModuleFacts& facts, Reporter& out) {
  const ModuleNeeds& needs = facts.needs;
  const Version declared = needs.declared.version;
  const VersionBlames& blames = needs.version_blames;
  if (needs.required_version > declared) {
    out.Add([&] { return Outside(facts, blames.required, needs.required_version, "later"); });
  } else if (needs.needed.version > declared) {
    out.Add([&] { return Outside(facts, blames.needed, needs.needed.version, "later"); },
            facts.validity.version_enforced ? Severity::kError : Severity::kWarning);
  }
  if (needs.needed.max_version < declared)
    out.Add([&] { return Outside(facts, blames.ceiling, needs.needed.max_version, "earlier"); });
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
