// One page that needs nothing else. The results are in it as JSON, which page/report.js shows.

#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "spvfit/report/json.h"
#include "spvfit/report/summary.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// kReportHtml, kReportCss and kReportJs.
#include "spvfit/report/page.inc"

// With no "<", nothing can end the script element that holds it.
std::string Text(std::string_view text) {
  return absl::StrReplaceAll(Quoted(Printable(text)), {{"<", "\\u003c"}});
}

void AppendText(std::string* out, std::string_view text) { *out += Text(text); }

// One digit for each target.
std::string Digits(std::span<const Verdict> verdicts) {
  std::string digits;
  for (const Verdict verdict : verdicts) absl::StrAppend(&digits, static_cast<int>(verdict));
  return Quoted(digits);
}

void AppendFinding(std::string* out, const SharedFinding& shared) {
  const Finding& finding = *shared.finding;
  const Location& location = finding.location;
  absl::StrAppend(out, R"({"rule":")", finding.rule->name, R"(","severity":")",
                  finding.waiver.empty() ? NameOf(finding.severity) : "waived", R"(","subject":)",
                  Text(finding.subject), R"(,"message":)", Text(finding.message),
                  R"(,"profiles":[)", absl::StrJoin(shared.targets, ","), R"(],"remarks":[)",
                  absl::StrJoin(Remarks(finding), ",", AppendText), "]");
  const auto add = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) absl::StrAppend(out, ",\"", key, "\":", Text(text));
  };
  add("file", location.file);
  add("snippet", PrintableCode(location.snippet));
  add("instruction", location.instruction);
  add("function", location.function);
  if (location.line != 0) absl::StrAppend(out, R"(,"line":)", location.line);
  if (location.offset) absl::StrAppend(out, R"(,"offset":)", *location.offset);
  *out += '}';
}

void AppendVariant(std::string* out, const VariantVerdicts& variant) {
  absl::StrAppend(out, R"({"label":)", Text(variant.label), R"(,"verdicts":)",
                  Digits(variant.verdicts), "}");
}

std::string Render(const ReportContext& /*context*/, Reported module, const CheckResult& result) {
  return absl::StrCat(R"({"path":)", Text(module.path), R"(,"verdicts":)", Digits(result.verdicts),
                      R"(,"variants":[)", absl::StrJoin(result.variants, ",", AppendVariant),
                      R"(],"findings":[)",
                      absl::StrJoin(MergeTargets(result.findings), ",", AppendFinding), "]}");
}

Rope Assemble(const ReportContext& context, std::span<const Outcome> outcomes, size_t piece) {
  const std::span<const Outcome> modules = ModulesOf(outcomes);
  const std::string totals = TotalsText({.targets = context.targets}, outcomes);
  const std::string head = absl::StrCat(
      R"({"totals":)", Text(absl::StripAsciiWhitespace(totals)), R"(,"profiles":[)",
      absl::StrJoin(context.targets, ",",
                    [](std::string* out, const Target& target) { *out += Text(target.name()); }),
      R"(],"configuration":)",
      modules.size() < outcomes.size() ? outcomes.back().pieces[piece] : "null", "}");
  const std::pair<std::string_view, std::string_view> page = absl::StrSplit(kReportHtml, "@DATA@");
  Rope rope = absl::StrReplaceAll(page.first, {{"@STYLE@", kReportCss}});
  AppendWithList(head, "modules", PiecesOf(modules, piece), rope);
  rope.Keep(absl::StrReplaceAll(page.second, {{"@SCRIPT@", kReportJs}}));
  return rope;
}

}  // namespace

const Format formats::kHtml = {"html", Render, Assemble};

}  // namespace spvfit
