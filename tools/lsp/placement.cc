#include "tools/lsp/placement.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
#include "spvfit/inputs/inputs.h"
#include "spvfit/report/entries.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit::lsp {
namespace {

// glslang starts a message with the token that it stopped at, in quotes.
std::string_view WordOf(const Finding& finding) {
  const std::string_view message = finding.message;
  if (finding.rule != &rules::kCompileError || !message.starts_with('\'')) return "";
  return message.substr(1, message.find('\'', 1) - 1);
}

std::string MessageOf(const ReportContext& context, const Entry& entry) {
  std::string text = entry.finding->message;
  if (!entry.targets.empty())
    absl::StrAppend(&text, " [on ", Listed(TargetNames(context, entry), "and"), "]");
  text = Printable(text);
  for (const std::string& remark : Remarks(entry, /*in_full=*/false))
    absl::StrAppend(&text, "\n", remark);
  return text;
}

class Placer {
 public:
  explicit Placer(const FileSystem& files) : spans_(files) {}

  void Add(const CheckRun& run) {
    const ReportContext context(run, {});
    std::vector<Entry> entries;
    const auto gather = [&](const ModuleResult& result) {
      std::ranges::move(EntriesOf(context, result), std::back_inserter(entries));
    };
    std::ranges::for_each(run.modules, gather);
    MergePermutations(run.modules, entries);
    std::ranges::for_each(run.groups, gather);
    if (run.configuration) gather(*run.configuration);
    for (const Entry& entry : entries) {
      const Finding& finding = *entry.finding;
      const Diagnostic diagnostic = {.severity = finding.severity,
                                     .rule = finding.rule->name,
                                     .message = MessageOf(context, entry)};
      if (!finding.sides.empty()) {
        AddSides(run, finding.sides, diagnostic);
      } else if (entry.module().members.empty()) {
        Add(entry.module().origin, finding.location, diagnostic, WordOf(finding));
      } else {
        for (const auto& [position, member] : entry.module().members)
          Add(member.origin, {}, diagnostic);
      }
    }
  }

  void AddFailure(std::string_view cause, const std::string& path) {
    Diagnostic diagnostic = {.span = spans_.Find(path, 1), .message = Printable(cause)};
    std::vector<Diagnostic>& diagnostics = placed_[diagnostic.span.file];
    if (const std::optional<Related> source = SourceOf(cause)) {
      diagnostics.push_back({.span = source->span, .message = source->message});
      if (source->span.file == diagnostic.span.file) return;
      diagnostic.related = {*source};
    }
    diagnostics.push_back(std::move(diagnostic));
  }

  Diagnostics Take() && { return std::move(placed_); }

 private:
  // Debug information may name a file that is not here, or that is not the text being edited.
  bool LiesElsewhere(const Origin& origin, const Location& location) const {
    return FileOf(origin, location) != origin.file &&
           (HasModuleSuffix(origin.file) || !spans_.Exists(location.file));
  }

  Span SpanOf(const Origin& origin, const Location& location, std::string_view word = "") {
    if (LiesElsewhere(origin, location)) return spans_.Find(origin.file, 1);
    return spans_.Find(std::string(FileOf(origin, location)), location.line, word);
  }

  void Add(const Origin& origin, const Location& location, Diagnostic diagnostic,
           std::string_view word = "") {
    diagnostic.span = SpanOf(origin, location, word);
    if (LiesElsewhere(origin, location))
      absl::StrAppend(&diagnostic.message, "\nat ", Printable(location.file), ":", location.line);
    const std::string owner = spans_.Resolved(origin.file);
    if (diagnostic.span.file != owner) {
      const Span include = spans_.FindInclude(origin.file, diagnostic.span.file);
      diagnostic.related.push_back({include, "included here"});
      // A shader with an error must not look clean.
      if (diagnostic.severity == Severity::kError) {
        placed_[owner].push_back({include,
                                  diagnostic.severity,
                                  diagnostic.rule,
                                  "in an include: " + diagnostic.message,
                                  {{diagnostic.span, "the error"}}});
      }
    }
    placed_[owner].push_back(std::move(diagnostic));
  }

  // Each side shows the finding, and points at the others.
  void AddSides(const CheckRun& run, const std::vector<FindingSide>& sides,
                const Diagnostic& diagnostic) {
    for (const FindingSide& side : sides) {
      Diagnostic here = diagnostic;
      for (const FindingSide& other : sides) {
        if (&other == &side) continue;
        here.related.push_back(
            {SpanOf(run.modules[other.module].origin, other.location), Printable(other.what)});
      }
      Add(run.modules[side.module].origin, side.location, std::move(here));
    }
  }

  // A file's name may have colons too.
  std::optional<Related> SourceOf(std::string_view cause) {
    const size_t end = cause.find(": ");
    const size_t colon = end != std::string_view::npos ? cause.substr(0, end).rfind(':') : end;
    const std::string file(cause.substr(0, colon));
    size_t line = 0;
    if (colon == std::string_view::npos ||
        !absl::SimpleAtoi(cause.substr(colon + 1, end - colon - 1), &line) || !spans_.Exists(file))
      return std::nullopt;
    return Related{spans_.Find(file, line), Printable(cause.substr(end + 2))};
  }

  SpanFinder spans_;
  Diagnostics placed_;
};

}  // namespace

Diagnostics DiagnosticsOf(const CheckRun& run, const std::string& path, const FileSystem& files) {
  Placer placer(files);
  placer.Add(run);
  for (const std::string& failure : run.failures) placer.AddFailure(failure, path);
  return std::move(placer).Take();
}

Diagnostics FailureOf(std::string_view cause, const std::string& path, const FileSystem& files) {
  Placer placer(files);
  placer.AddFailure(cause, path);
  return std::move(placer).Take();
}

}  // namespace spvfit::lsp
