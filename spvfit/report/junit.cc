// JUnit XML: a suite for each module, and in it a case for each target.

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "pugixml.hpp"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

struct StringWriter : pugi::xml_writer {
  void write(const void* data, size_t size) override {
    text.append(static_cast<const char*>(data), size);
  }

  std::string text;
};

std::string Paragraph(const ReportContext& context, Reported module, const Finding& finding) {
  std::string text = ConciseLine(context, module, finding) + "\n";
  const Location& location = finding.location;
  const std::string& code = location.snippet.empty() ? location.instruction : location.snippet;
  if (!code.empty()) absl::StrAppend(&text, "  | ", PrintableCode(code), "\n");
  for (const std::string& remark : Remarks(finding)) absl::StrAppend(&text, "  = ", remark, "\n");
  return text;
}

struct TestCase {
  std::string_view name;
  const Finding* first_error = nullptr;
  std::string errors;
  std::string others;
};

// The configuration, and a module in a run without targets, have no verdicts and make one case.
std::vector<TestCase> CasesOf(const ReportContext& context, Reported module,
                              const CheckResult& result) {
  std::vector<TestCase> cases;
  for (const Target& target : context.targets.first(result.verdicts.size()))
    cases.push_back({target.name()});
  if (cases.empty()) cases.push_back({module.path});
  for (const Finding& finding : result.findings) {
    const std::string paragraph = Paragraph(context, module, finding);
    for (TestCase& it : finding.target ? std::span(cases).subspan(*finding.target, 1) : cases) {
      (finding.is_error() ? it.errors : it.others) += paragraph;
      if (finding.is_error() && it.first_error == nullptr) it.first_error = &finding;
    }
  }
  return cases;
}

// All text is Printable, since XML 1.0 has no way to write most control characters.
std::string Render(const ReportContext& context, Reported module, const CheckResult& result) {
  const std::vector<TestCase> cases = CasesOf(context, module, result);
  const std::string name = Printable(module.path);
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuite");
  suite.append_attribute("name") = name;
  suite.append_attribute("tests") = cases.size();
  suite.append_attribute("failures") =
      std::ranges::count_if(cases, [](const TestCase& it) { return it.first_error != nullptr; });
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
    if (!it.others.empty()) node.append_child("system-out").text() = it.others;
  }
  StringWriter writer;
  suite.print(writer, "  ", pugi::format_indent, pugi::encoding_utf8, /*depth=*/1);
  return std::move(writer.text);
}

Rope Assemble(const ReportContext& /*context*/, std::span<const Outcome> outcomes, size_t piece) {
  size_t tests = 0;
  size_t failures = 0;
  // Text and attributes hold no "<".
  for (const Outcome& outcome : outcomes) {
    tests += Occurrences(outcome.pieces[piece], "<testcase ");
    failures += Occurrences(outcome.pieces[piece], "<failure ");
  }
  Rope rope = absl::StrCat(R"(<?xml version="1.0" encoding="UTF-8"?>)", "\n",
                           R"(<testsuites name="spvfit" tests=")", tests, R"(" failures=")",
                           failures, "\">\n");
  ReferTo(outcomes, piece, rope);
  rope.Refer("</testsuites>\n");
  return rope;
}

}  // namespace

const Format formats::kJunit = {"junit", Render, Assemble};

}  // namespace spvfit
