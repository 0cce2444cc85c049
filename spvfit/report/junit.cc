// JUnit XML: a suite for each module, and in it a case for each target.

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "pugixml.hpp"
#include "rules/findings/rule.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::string Paragraph(const ReportContext& context, const ModuleResult& module,
                      const Finding& finding) {
  std::string text = ConciseLine(context, module, finding) + "\n";
  const Location& location = finding.location;
  const std::string& code = location.snippet.empty() ? location.instruction : location.snippet;
  if (!code.empty()) absl::StrAppend(&text, "  | ", PrintableCode(code), "\n");
  for (const std::string& remark : SideRemarks(module, finding))
    absl::StrAppend(&text, "  = ", remark, "\n");
  for (const std::string& remark : Remarks(finding)) absl::StrAppend(&text, "  = ", remark, "\n");
  return text;
}

struct TestCase {
  std::string_view name;
  bool is_unused = false;
  const Finding* first_error = nullptr;
  std::string errors;
  std::string others;
};

// The configuration, and a module in a run without targets, have no verdicts and make one case.
size_t CountCases(const ModuleResult& module) {
  return std::max<size_t>(module.verdicts.size(), 1);
}

size_t CountFailures(const ModuleResult& module) {
  std::vector<bool> failed(CountCases(module));
  for (const Finding& finding : module.findings) {
    if (!finding.is_error()) continue;
    if (!finding.target) return failed.size();
    failed[*finding.target] = true;
  }
  return std::ranges::count(failed, true);
}

std::vector<TestCase> CasesOf(const ReportContext& context, const ModuleResult& module) {
  std::vector<TestCase> cases;
  cases.reserve(module.verdicts.size());
  for (size_t i = 0; i < module.verdicts.size(); ++i)
    cases.push_back({context.targets[i].name(), module.verdicts[i] == Verdict::kNotUsed});
  for (const VariantVerdicts& variant : module.variants) {
    for (size_t i = 0; i < cases.size() && !variant.name.empty(); ++i)
      absl::StrAppend(&cases[i].others, "variant ", Printable(variant.label), ": ",
                      NameOf(variant.verdicts[i]), "\n");
  }
  if (cases.empty()) cases.push_back({module.path});
  for (const Finding& finding : module.findings) {
    const std::string paragraph = Paragraph(context, module, finding);
    for (TestCase& it : finding.target ? std::span(cases).subspan(*finding.target, 1) : cases) {
      (finding.is_error() ? it.errors : it.others) += paragraph;
      if (finding.is_error() && it.first_error == nullptr) it.first_error = &finding;
    }
  }
  return cases;
}

// All text is Printable, since XML 1.0 has no way to write most control characters.
void WriteSuite(const ReportContext& context, const ModuleResult& module, std::ostream& out) {
  const std::vector<TestCase> cases = CasesOf(context, module);
  const std::string name = Printable(module.path);
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuite");
  suite.append_attribute("name") = name;
  suite.append_attribute("tests") = cases.size();
  suite.append_attribute("failures") = CountFailures(module);
  for (const TestCase& it : cases) {
    pugi::xml_node node = suite.append_child("testcase");
    node.append_attribute("classname") = name;
    node.append_attribute("name") = Printable(it.name);
    if (it.first_error != nullptr) {
      pugi::xml_node failure = node.append_child("failure");
      failure.append_attribute("type") = it.first_error->rule->name;
      failure.append_attribute("message") = Printable(it.first_error->message);
      failure.text() = it.errors;
    }
    if (it.first_error == nullptr && it.is_unused)
      node.append_child("skipped").append_attribute("message") = "not-used";
    if (!it.others.empty()) node.append_child("system-out").text() = it.others;
  }
  suite.print(out, "  ", pugi::format_indent, pugi::encoding_utf8, /*depth=*/1);
}

void Write(const CheckRun& run, const WriteOptions& options, std::ostream& out) {
  const std::vector<const ModuleResult*> results = ResultsOf(run);
  size_t tests = 0;
  size_t failures = 0;
  for (const ModuleResult* module : results) {
    tests += CountCases(*module);
    failures += CountFailures(*module);
  }
  out << absl::StrCat(R"(<?xml version="1.0" encoding="UTF-8"?>)", "\n",
                      R"(<testsuites name="spvfit" tests=")", tests, R"(" failures=")", failures,
                      "\">\n");
  const ReportContext context(run, options);
  for (const ModuleResult* module : results) WriteSuite(context, *module, out);
  out << "</testsuites>\n";
}

}  // namespace

const Format formats::kJunit = {"junit", Write};

}  // namespace spvfit
