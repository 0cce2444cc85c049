#include "tools/report/text.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/lint/rule.h"
#include "support/text.h"

namespace spvfit {
namespace {

void AppendLine(std::string& out, std::string_view prefix, std::string_view text) {
  if (!text.empty()) absl::StrAppend(&out, prefix, Printable(text), "\n");
}

std::string Headline(const ReportContext& context, std::string_view path, const Finding& finding) {
  if (!finding.target) return std::string(path);
  const bool certain = finding.is_error() && finding.rule->verdict == Verdict::kDoesNotFit;
  return absl::StrCat(path, certain ? " does not fit " : " may not fit ",
                      context.targets[*finding.target].name());
}

std::string Place(std::string_view path, const Location& location) {
  if (location.line != 0)
    return absl::StrCat(location.file.empty() ? path : location.file, ":", location.line);
  return location.offset ? absl::StrCat(path, ", byte ", *location.offset) : "";
}

std::string Render(const ReportContext& context, std::string_view path, const CheckResult& result) {
  return FindingsText(context, path, result.findings);
}

std::string Assemble(const ReportContext& context, std::span<const Outcome> outcomes,
                     size_t piece) {
  std::string out = Concatenated(outcomes, piece);
  size_t errors = 0;
  size_t warnings = 0;
  for (const Outcome& outcome : outcomes) {
    errors += outcome.errors;
    warnings += outcome.warnings;
  }
  for (size_t target = 0; target < context.targets.size(); ++target) {
    const auto count = [&](Verdict verdict) {
      return std::ranges::count(outcomes, verdict,
                                [&](const Outcome& outcome) { return outcome.verdicts[target]; });
    };
    absl::StrAppend(&out, Printable(context.targets[target].name()), ": ",
                    Grouped(count(Verdict::kFits)), " fits, ", Grouped(count(Verdict::kDoesNotFit)),
                    " does-not-fit, ", Grouped(count(Verdict::kUnknown)), " unknown\n");
  }
  absl::StrAppend(
      &out, "Checked ", Counted(outcomes.size(), "module"), ": ", Counted(errors, "error"), ", ",
      Counted(warnings, "warning"), ".",
      context.targets.empty() ? " No device was checked: name one with --profile.\n" : "\n");
  return out;
}

}  // namespace

std::string FindingsText(const ReportContext& context, std::string_view path,
                         const Findings& findings) {
  std::string out;
  for (const Finding& finding : findings) {
    AppendLine(out, absl::StrCat(NameOf(finding.severity), "[", finding.rule->name, "]: "),
               Headline(context, path, finding));
    AppendLine(out, "  ", finding.message);
    AppendLine(out, "   --> ", Place(path, finding.location));
    AppendLine(out, "    = with ", absl::StrJoin(finding.variants, "; "));
    for (const std::string& note : finding.notes) AppendLine(out, "    = ", note);
    AppendLine(out, "    = ", finding.vuid);
    AppendLine(out, "    = help: ", finding.help);
    out += '\n';
  }
  return out;
}

const Format formats::kText = {"text", Render, Assemble};

}  // namespace spvfit
