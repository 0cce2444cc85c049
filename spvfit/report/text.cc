#include "spvfit/report/text.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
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
  const Paint paint(context.options.color);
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
std::string VariantsText(const ReportContext& context, const ModuleResult& result) {
  if (std::ranges::all_of(result.variants, [&](const VariantVerdicts& it) {
        return it.verdicts == result.verdicts;
      }))
    return "";
  std::vector<MatrixRow> rows;
  rows.reserve(result.variants.size());
  for (const VariantVerdicts& variant : result.variants)
    rows.push_back({variant.label, variant.verdicts});
  return MatrixText(context, absl::StrCat("Variants of ", result.path), rows) + "\n";
}

// The targets whose every error `spvfit fix` would mend.
std::string FixableText(const ReportContext& context, const ModuleResult& result) {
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
                       : Printable(absl::StrCat("`spvfit fix` alone would make ", result.path,
                                                " fit ", Listed(names, "and"), ".")) +
                             "\n\n";
}

// Counts no further than it takes to tell that there are more than a few.
size_t CountParagraphs(const ReportContext& context, std::span<const ModuleResult> modules) {
  size_t count = 0;
  for (const ModuleResult& module : modules) {
    count += std::ranges::count_if(MergeTargets(module.findings), [&](const SharedFinding& it) {
      return IsShown(context, *it.finding);
    });
    count += VariantsText(context, module).empty() ? 0 : 1;
    count += FixableText(context, module).empty() ? 0 : 1;
    if (count > kFewParagraphs) break;
  }
  return count;
}

bool RestsOnDefaults(const ModuleResult& module) {
  return std::ranges::count(module.findings, &rules::kDefaultValues, &Finding::rule) != 0;
}

void Write(const CheckRun& run, const WriteOptions& options, std::ostream& out) {
  const ReportContext context = {run.targets, options};
  const std::span<const ModuleResult> modules = run.modules;
  const size_t paragraphs = CountParagraphs(context, modules);
  const bool in_full =
      options.verbose || modules.size() <= kFewModules || paragraphs <= kFewParagraphs;
  if (in_full) {
    for (const ModuleResult& module : modules) {
      out << FindingsText(context, module) << VariantsText(context, module)
          << FixableText(context, module);
    }
  }
  if (run.configuration) out << FindingsText(context, *run.configuration);
  if (modules.size() > 1 || run.targets.size() > 1)
    out << VerdictsText(context, modules, kFewModules);
  if (modules.size() > 1 && paragraphs > 1) out << CausesText(context, modules);
  out << TotalsText(context, run);
  if (in_full) return;
  if (const auto count = std::ranges::count_if(modules, RestsOnDefaults); count != 0)
    out << "The verdicts on " << Counted(count, "module")
        << " rest on default values: see --spec.\n";
  out << "For the findings themselves, check fewer modules or add --verbose.\n";
}

}  // namespace

std::string LocationText(const ReportContext& context, std::string_view path,
                         const Location& location) {
  if (location.line == 0 && !location.offset) return "";
  const Paint paint(context.options.color);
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

std::string FindingsText(const ReportContext& context, const ModuleResult& module) {
  std::string out;
  for (const SharedFinding& paragraph : MergeTargets(module.findings)) {
    if (IsShown(context, *paragraph.finding)) AppendParagraph(out, context, module.path, paragraph);
  }
  return out;
}

const Format formats::kText = {"text", Write};

}  // namespace spvfit
