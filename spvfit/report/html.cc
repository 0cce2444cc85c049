// One page that needs nothing else. The results are in it as JSON, which page/report.js shows.

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "rules/findings/rule.h"
#include "spvfit/report/summary.h"
#include "spvfit/report/wording.h"
#include "support/json/writer.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// kReportHtml, kReportCss and kReportJs.
#include "spvfit/report/page.inc"

// One digit for each target.
std::string Digits(std::span<const Verdict> verdicts) {
  std::string digits;
  for (const Verdict verdict : verdicts)
    digits += static_cast<char>('0' + static_cast<int>(verdict));
  return digits;
}

void AddFinding(JsonWriter& json, const SharedFinding& shared) {
  const Finding& finding = *shared.finding;
  const Location& location = finding.location;
  json.Member("rule", finding.rule->name);
  json.Member("severity", finding.waiver.empty() ? NameOf(finding.severity) : "waived");
  json.Member("subject", Printable(finding.subject));
  json.Member("message", Printable(finding.message));
  json.Member("profiles", shared.targets);
  json.Member("remarks", Remarks(finding));
  json.MemberUnlessEmpty("file", Printable(location.file));
  json.MemberUnlessEmpty("snippet", PrintableCode(location.snippet));
  json.MemberUnlessEmpty("instruction", Printable(location.instruction));
  json.MemberUnlessEmpty("function", Printable(location.function));
  if (location.line != 0) json.Member("line", location.line);
  if (location.offset) json.Member("offset", location.offset);
}

void WriteModule(JsonWriter& json, const ModuleResult& module) {
  json.Object([&] {
    json.Member("path", Printable(module.path));
    json.Member("verdicts", Digits(module.verdicts));
    json.Key("variants").Array(module.variants, [&](const VariantVerdicts& variant) {
      json.Object([&] {
        json.Member("label", Printable(variant.label));
        json.Member("verdicts", Digits(variant.verdicts));
      });
    });
    json.Key("findings").Array(MergeTargets(module.findings), [&](const SharedFinding& shared) {
      json.Object([&] { AddFinding(json, shared); });
    });
  });
}

void AddRun(JsonWriter& json, const CheckRun& run) {
  json.Member("totals", absl::StripAsciiWhitespace(TotalsText({run.targets}, run)));
  json.Key("profiles").Array(run.targets, [&](const Target& target) {
    json.Value(Printable(target.name()));
  });
  json.Key("configuration");
  run.configuration ? WriteModule(json, *run.configuration) : json.Value(std::nullopt);
  json.Key("modules").Lines([&] {
    for (const ModuleResult& module : run.modules) WriteModule(json, module);
  });
}

void Write(const CheckRun& run, const WriteOptions& /*options*/, std::ostream& out) {
  const std::pair<std::string_view, std::string_view> page = absl::StrSplit(kReportHtml, "@DATA@");
  out << absl::StrReplaceAll(page.first, {{"@STYLE@", kReportCss}});
  JsonWriter json(out, {.in_html = true});
  json.Object([&] { AddRun(json, run); });
  out << absl::StrReplaceAll(page.second, {{"@SCRIPT@", kReportJs}});
}

}  // namespace

const Format formats::kHtml = {"html", Write};

}  // namespace spvfit
