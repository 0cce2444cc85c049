// Workflow commands that GitHub Actions shows as annotations.

#include <array>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "rules/findings/rule.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::string Data(std::string_view text) {
  return absl::StrReplaceAll(text, {{"%", "%25"}, {"\n", "%0A"}});
}

std::string Property(std::string_view text) {
  return absl::StrReplaceAll(Printable(text), {{"%", "%25"}, {":", "%3A"}, {",", "%2C"}});
}

// GitHub shows only a step's first few annotations, so targets that share a finding share one.
std::string Lines(const ReportContext& context, const ModuleResult& module) {
  constexpr std::array kCommands = {"::error", "::warning", "::notice"};
  std::string out;
  for (const SharedFinding& shared : MergeTargets(module.findings)) {
    const Finding& finding = *shared.finding;
    if (!IsShown(context, finding)) continue;
    absl::StrAppend(&out, kCommands[static_cast<size_t>(finding.severity)],
                    " file=", Property(CheckoutPath(FileOf(module.origin, finding.location))));
    if (finding.location.line != 0) absl::StrAppend(&out, ",line=", finding.location.line);
    absl::StrAppend(&out, ",title=spvfit ", finding.rule->name,
                    "::", Data(FullMessage(context, module.path, shared)), "\n");
  }
  return out;
}

void Write(const CheckRun& run, const WriteOptions& options, std::ostream& out) {
  const ReportContext context = {run.targets, options};
  for (const ModuleResult* module : ResultsOf(run)) out << Lines(context, *module);
}

}  // namespace

const Format formats::kGithub = {"github", Write};

}  // namespace spvfit
