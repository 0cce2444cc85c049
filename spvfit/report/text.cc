#include "spvfit/report/text.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "rules/findings/rule.h"
#include "spvfit/report/fix_advice.h"
#include "spvfit/report/ranking.h"
#include "spvfit/report/screen.h"
#include "spvfit/report/sources.h"
#include "spvfit/report/summary.h"
#include "spvfit/report/variants_text.h"
#include "spvfit/report/wording.h"
#include "support/text/columns.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// A run with more modules and more paragraphs than these is summed up.
constexpr size_t kFewModules = 20;
constexpr size_t kFewParagraphs = 6;

std::string HeadlineText(const ReportContext& context, const Entry& entry) {
  if (entry.targets.empty()) return Printable(OwnerOf(entry));
  const Rule& rule = *entry.finding->rule;
  const bool certain = rule.verdict == Verdict::kDoesNotFit && rule.severity == Severity::kError;
  const std::string_view verb = !certain ? "may" : OwnersOf(entry).size() > 1 ? "do" : "does";
  return Printable(absl::StrCat(OwnerOf(entry), " ", verb, " not fit ",
                                Listed(TargetNames(context, entry), "or")));
}

// With the part that the line plays in a finding about a group, if it has one.
std::string PlaceText(const ReportContext& context, std::string_view path, const Location& location,
                      std::string_view part) {
  const Screen screen(context.options);
  std::string place = PlaceOf(path, location);
  if (!location.function.empty()) absl::StrAppend(&place, ", in ", location.function);
  if (!part.empty()) absl::StrAppend(&place, " (", part, ")");
  std::string out =
      absl::StrCat("   ", screen.Margin("-->"), " ", screen.Lines(Printable(place), 7, 7));
  const std::string& code = location.snippet.empty() ? location.instruction : location.snippet;
  if (code.empty()) return out;
  const std::string number =
      location.snippet.empty() ? "   " : absl::StrCat(absl::Dec(location.line, absl::kSpacePad3));
  absl::StrAppend(&out, screen.Margin(std::string(number.size(), ' ') + " |"), "\n",
                  screen.Margin(number + " |"), " ",
                  KeepingStart(PrintableCode(code), screen.Room(number.size() + 3)), "\n");
  return out;
}

std::string PlacesText(const ReportContext& context, const Entry& entry) {
  const Finding& finding = *entry.finding;
  if (finding.sides.empty()) return LocationText(context, entry.module().path, finding.location);
  std::string out;
  for (const FindingSide& side : finding.sides)
    out += PlaceText(context, entry.module().MemberOf(side).path, side.location, side.what);
  return out;
}

std::string ParagraphText(const ReportContext& context, const Entry& entry) {
  const Finding& finding = *entry.finding;
  const Screen screen(context.options);
  const std::string label = absl::StrCat(NameOf(finding.severity), "[", finding.rule->name, "]");
  std::string out =
      absl::StrCat(screen.As(finding.severity, label), ": ",
                   screen.BoldLines(HeadlineText(context, entry), label.size() + 2, 4), "  ",
                   screen.Lines(Printable(finding.message), 2, 2), PlacesText(context, entry));
  for (const std::string& remark : Remarks(entry, context.options.verbose))
    absl::StrAppend(&out, "    ", screen.Margin("="), " ", screen.Lines(remark, 6, 6));
  return out + "\n";
}

bool IsOfConfiguration(const CheckRun& run, const Entry& entry) {
  return run.configuration && &entry.module() == &*run.configuration;
}

// Counts no further than it takes to tell that there are more than a few.
size_t CountParagraphs(const ReportContext& context, const CheckRun& run,
                       std::span<const Entry> entries) {
  size_t count =
      std::ranges::count_if(entries, [&](const Entry& it) { return !IsOfConfiguration(run, it); });
  for (const ModuleResult* module : UnitsOf(run)) {
    if (count > kFewParagraphs) break;
    count += VariantsDiffer(*module) ? 1 : 0;
    count += FixAdviceText(context, *module).empty() ? 0 : 1;
  }
  return count;
}

bool RestsOnDefaults(const ModuleResult& module) {
  return std::ranges::count(module.findings, &rules::kDefaultValues, &Finding::rule) != 0;
}

// What a reader of the summary alone has missed.
std::string OmissionsText(const ReportContext& context, std::span<const ModuleResult> modules) {
  const Screen screen(context.options);
  std::string out;
  if (const auto count = std::ranges::count_if(modules, RestsOnDefaults); count != 0) {
    out = screen.Lines(absl::StrCat("The verdicts on ", Counted(count, "module"),
                                    " rest on default values: see --spec."));
  }
  return out +
         screen.Lines(
             "For the findings themselves, add --cause NAME or --verbose, or check fewer modules.");
}

void WriteAll(const ReportContext& context, const CheckRun& run, std::span<const Entry> entries,
              std::ostream& out) {
  const std::span<const ModuleResult> modules = run.modules;
  const size_t paragraphs = CountParagraphs(context, run, entries);
  const bool has_room = context.options.verbose || run.unit_count() <= kFewModules;
  const bool in_full = has_room || paragraphs <= kFewParagraphs;
  auto entry = entries.begin();
  for (const ModuleResult* module : ResultsOf(run)) {
    for (; entry != entries.end() && &entry->module() == module; ++entry) {
      if (in_full || IsOfConfiguration(run, *entry)) out << ParagraphText(context, *entry);
    }
    if (!in_full) continue;
    if (VariantsDiffer(*module) || (has_room && HasNamedVariants(*module)))
      out << VariantsText(context, *module);
    out << FixAdviceText(context, *module);
  }
  if (run.unit_count() > 1 || run.targets.size() > 1)
    out << VerdictsText(context, run, kFewModules);
  if (modules.size() > 1) out << VariantTotalsText(context, modules);
  if (modules.size() > 1 && paragraphs > 1) out << RankingText(context, UnitsOf(run));
  for (const std::string_view line : absl::StrSplit(SourcesText(run), '\n', absl::SkipEmpty()))
    out << Screen(context.options).Lines(line);
  if (!in_full) out << FixAdviceTotalsText(context, modules);
  out << TotalsText(context, run);
  if (!in_full) out << OmissionsText(context, modules);
}

// The totals are still the whole run's, as the exit status is.
void WriteCause(const ReportContext& context, const CheckRun& run, std::span<const Entry> entries,
                std::ostream& out) {
  for (const Entry& entry : entries) out << ParagraphText(context, entry);
  if (entries.empty()) out << RankingText(context, UnitsOf(run));
  const std::string_view lead = !entries.empty()          ? "Those are only the findings of "
                                : context.options.verbose ? "No finding has the cause "
                                                          : "No finding in force has the cause ";
  out << Screen(context.options).Lines(absl::StrCat(lead, Printable(*context.options.cause), "."))
      << TotalsText(context, run);
}

void Write(const CheckRun& run, const WriteOptions& options, std::ostream& out) {
  const ReportContext context(run, options);
  (options.cause ? WriteCause : WriteAll)(context, run, EntriesOf(context, run), out);
}

}  // namespace

std::string LocationText(const ReportContext& context, std::string_view path,
                         const Location& location) {
  if (location.line == 0 && !location.offset) return "";
  return PlaceText(context, path, location, "");
}

std::string FindingsText(const ReportContext& context, const ModuleResult& module) {
  std::string out;
  for (const Entry& entry : EntriesOf(context, module)) out += ParagraphText(context, entry);
  return out;
}

const Format formats::kText = {"text", Write};

}  // namespace spvfit
