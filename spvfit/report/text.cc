#include "spvfit/report/text.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "rules/lint/rule.h"
#include "spvfit/report/paint.h"
#include "spvfit/report/summary.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// A run with more modules and more paragraphs than these is summed up.
constexpr size_t kFewModules = 20;
constexpr size_t kFewParagraphs = 6;

void AppendParagraph(std::string& out, const ReportContext& context, std::string_view path,
                     const SharedFinding& paragraph) {
  const Finding& finding = *paragraph.finding;
  const Paint paint(context.color);
  const bool certain =
      finding.rule->verdict == Verdict::kDoesNotFit && finding.rule->severity == Severity::kError;
  const std::string_view verb = certain ? " does not fit " : " may not fit ";
  const std::string headline = absl::StrCat(path, paragraph.targets.empty() ? "" : verb,
                                            Listed(TargetNames(context, paragraph), "or"));
  absl::StrAppend(&out,
                  paint.As(finding.severity,
                           absl::StrCat(NameOf(finding.severity), "[", finding.rule->name, "]")),
                  ": ", paint.Bold(Printable(headline)), "\n  ", Printable(finding.message), "\n",
                  LocationText(context, path, finding.location));
  for (const std::string& remark : Remarks(finding))
    absl::StrAppend(&out, "    ", paint.Margin("="), " ", remark, "\n");
  out += '\n';
}

// Which targets each variant fits, where they differ.
std::string VariantsText(const ReportContext& context, std::string_view path,
                         const CheckResult& result) {
  if (std::ranges::all_of(result.variants, [&](const VariantVerdicts& it) {
        return it.verdicts == result.verdicts;
      }))
    return "";
  std::vector<MatrixRow> rows;
  rows.reserve(result.variants.size());
  for (const VariantVerdicts& variant : result.variants)
    rows.push_back({variant.label, variant.verdicts});
  return MatrixText(context, absl::StrCat("Variants of ", path), rows) + "\n";
}

// The targets whose every error `spvfit fix` would mend.
std::string FixableText(const ReportContext& context, std::string_view path,
                        const CheckResult& result) {
  if (result.verdicts.empty()) return "";
  std::vector<bool> hopeless(context.targets.size());
  std::vector<bool> mended(context.targets.size());
  for (const Finding& finding : result.findings) {
    if (!finding.is_error() || finding.rule->verdict == Verdict::kFits) continue;
    std::vector<bool>& marks = finding.fixable ? mended : hopeless;
    if (finding.target) {
      marks[*finding.target] = true;
    } else {
      marks.assign(marks.size(), true);
    }
  }
  std::vector<std::string_view> names;
  for (size_t i = 0; i < mended.size(); ++i) {
    if (mended[i] && !hopeless[i] && result.verdicts[i] != Verdict::kFits)
      names.push_back(context.targets[i].name());
  }
  return names.empty() ? ""
                       : Printable(absl::StrCat("`spvfit fix` alone would make ", path, " fit ",
                                                Listed(names, "and"), ".")) +
                             "\n\n";
}

std::string Render(const ReportContext& context, Reported module, const CheckResult& result) {
  return FindingsText(context, module.path, result.findings) +
         VariantsText(context, module.path, result) + FixableText(context, module.path, result);
}

Rope Assemble(const ReportContext& context, std::span<const Outcome> outcomes, size_t piece) {
  const std::span<const Outcome> modules = ModulesOf(outcomes);
  size_t paragraphs = 0;
  for (auto it = modules.begin(); it != modules.end() && paragraphs <= kFewParagraphs; ++it)
    paragraphs += Occurrences(it->pieces[piece], "\n\n");
  const bool in_full =
      context.verbose || modules.size() <= kFewModules || paragraphs <= kFewParagraphs;

  Rope rope;
  ReferTo(in_full ? outcomes : outcomes.subspan(modules.size()), piece, rope);
  if (modules.size() > 1 || context.targets.size() > 1)
    rope.Keep(VerdictsText(context, modules, kFewModules));
  if (modules.size() > 1 && paragraphs > 1) rope.Keep(CausesText(context, modules));
  rope.Keep(TotalsText(context, outcomes));
  if (in_full) return rope;
  if (const auto count = std::ranges::count(modules, true, &Outcome::rests_on_defaults);
      count != 0) {
    rope.Keep(absl::StrCat("The verdicts on ", Counted(count, "module"),
                           " rest on default values: see --spec.\n"));
  }
  rope.Refer("For the findings themselves, check fewer modules or add --verbose.\n");
  return rope;
}

}  // namespace

std::string LocationText(const ReportContext& context, std::string_view path,
                         const Location& location) {
  if (location.line == 0 && !location.offset) return "";
  const Paint paint(context.color);
  const std::string place =
      location.line != 0
          ? absl::StrCat(location.file.empty() ? path : location.file, ":", location.line)
          : absl::StrCat(path, ", byte ", location.offset.value_or(0));
  std::string out =
      absl::StrCat("   ", paint.Margin("-->"), " ", Printable(place),
                   location.function.empty() ? "" : ", in ", Printable(location.function), "\n");
  const std::string& code = location.snippet.empty() ? location.instruction : location.snippet;
  if (code.empty()) return out;
  const std::string number =
      location.snippet.empty() ? "   " : absl::StrCat(absl::Dec(location.line, absl::kSpacePad3));
  absl::StrAppend(&out, paint.Margin(std::string(number.size(), ' ') + " |"), "\n",
                  paint.Margin(number + " |"), " ", PrintableCode(code), "\n");
  return out;
}

std::string FindingsText(const ReportContext& context, std::string_view path,
                         const Findings& findings) {
  std::string out;
  for (const SharedFinding& paragraph : MergeTargets(findings)) {
    if (IsShown(context, *paragraph.finding)) AppendParagraph(out, context, path, paragraph);
  }
  return out;
}

const Format formats::kText = {"text", Render, Assemble};

}  // namespace spvfit
