// One page that needs nothing else. The results are in it as JSON, which page/report.js shows.

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include <vector>

#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "rules/findings/rule.h"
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

// One of the page's lists of causes. No finding counts in two.
struct Ranking {
  std::string_view name;
  FindingTest takes;
};

constexpr std::array kRankings = {
    Ranking{"out", [](const Finding& it) { return it.verdict == Verdict::kDoesNotFit; }},
    Ranking{"unknown", [](const Finding& it) { return it.verdict == Verdict::kUnknown; }},
    Ranking{"errors",
            [](const Finding& it) { return it.verdict == Verdict::kFits && it.is_error(); }},
    Ranking{"warnings",
            [](const Finding& it) {
              return it.verdict == Verdict::kFits && it.severity == Severity::kWarning;
            }},
};

void AddPlace(JsonWriter& json, const Location& location) {
  json.MemberUnlessEmpty("file", Printable(location.file));
  json.MemberUnlessEmpty("snippet", PrintableCode(location.snippet));
  json.MemberUnlessEmpty("instruction", Printable(location.instruction));
  json.MemberUnlessEmpty("function", Printable(location.function));
  if (location.line != 0) json.Member("line", location.line);
  if (location.offset) json.Member("offset", location.offset);
}

void AddFinding(JsonWriter& json, const Entry& entry) {
  const Finding& finding = *entry.finding;
  json.Member("rule", finding.rule->name);
  json.Member("severity", finding.waiver.empty() ? NameOf(finding.severity) : "waived");
  json.Member("subject", Printable(finding.subject));
  json.Member("message", Printable(finding.message));
  json.Member("profiles", entry.targets);
  json.Member("remarks", Remarks(finding));
  if (finding.sides.empty()) return AddPlace(json, finding.location);
  json.Key("sides").Array(finding.sides, [&](const FindingSide& side) {
    json.Object([&] {
      json.Member("module", Printable(entry.module().MemberOf(side).path));
      json.Member("what", Printable(side.what));
      AddPlace(json, side.location);
    });
  });
}

class DataWriter {
 public:
  DataWriter(JsonWriter& json, const CheckRun& run) : json_(json), run_(run) {
    // The page has filters of its own.
    const ReportContext context(run, {.verbose = true});
    for (const ModuleResult* module : ResultsOf(run))
      std::ranges::move(EntriesOf(context, *module), std::back_inserter(entries_));
    firsts_ = FindRepeats(entries_);
    for (size_t i = 0; i < kRankings.size(); ++i)
      causes_[i] = CausesOf(SubjectsOf(UnitsOf(run), kRankings[i].takes));
  }

  void AddRun() {
    json_.Key("profiles").Array(run_.targets, [&](const Target& target) {
      json_.Value(Printable(target.name()));
    });
    json_.Key("modules").Lines([&] {
      for (const ModuleResult* unit : UnitsOf(run_)) WriteModule(*unit);
    });
    json_.Key("configuration");
    run_.configuration ? WriteModule(*run_.configuration) : json_.Value(std::nullopt);
  }

 private:
  void WriteModule(const ModuleResult& module) {
    json_.Object([&] {
      json_.Member("path", Printable(module.path));
      if (module.kind) json_.Member("kind", NounOf(module));
      json_.Member("verdicts", Digits(module.verdicts));
      json_.Key("variants").Array(module.variants, [&](const VariantVerdicts& variant) {
        json_.Object([&] {
          json_.Member("label", Printable(variant.label));
          if (!variant.name.empty()) json_.Member("named", true);
          json_.Member("verdicts", Digits(variant.verdicts));
        });
      });
      json_.Key("findings").Array([&] {
        while (next_ < entries_.size() && &entries_[next_].module() == &module) WriteEntry(next_++);
      });
    });
  }

  void WriteEntry(size_t position) {
    const Finding& finding = *entries_[position].finding;
    json_.Object([&] {
      // The same in all the modules that share the finding.
      json_.Member("id", firsts_[position]);
      AddFinding(json_, entries_[position]);
      for (size_t i = 0; i < kRankings.size(); ++i) {
        const auto cause = causes_[i].find(finding.subject);
        if (cause == causes_[i].end() || !kRankings[i].takes(finding)) continue;
        json_.Member("ranking", kRankings[i].name);
        json_.Member("cause", Printable(cause->second));
      }
    });
  }

  JsonWriter& json_;
  const CheckRun& run_;
  std::vector<Entry> entries_;
  std::vector<size_t> firsts_;
  // The position of the first entry that is not yet written.
  size_t next_ = 0;
  std::array<absl::flat_hash_map<std::string_view, std::string_view>, kRankings.size()> causes_;
};

void Write(const CheckRun& run, const WriteOptions& /*options*/, std::ostream& out) {
  const std::pair<std::string_view, std::string_view> page = absl::StrSplit(kReportHtml, "@DATA@");
  out << absl::StrReplaceAll(page.first, {{"@STYLE@", kReportCss}});
  JsonWriter json(out, {.in_html = true});
  json.Object([&] { DataWriter(json, run).AddRun(); });
  out << absl::StrReplaceAll(page.second, {{"@SCRIPT@", kReportJs}});
}

}  // namespace

const Format formats::kHtml = {"html", Write};

}  // namespace spvfit
