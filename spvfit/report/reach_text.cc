#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/reach_report.h"
#include "spvfit/report/reach_wording.h"
#include "spvfit/report/screen.h"
#include "spvfit/report/sources.h"
#include "spvfit/report/wording.h"
#include "support/text/columns.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// How much of a fleet is shown.
struct Budget {
  size_t step_lines = SIZE_MAX;
  size_t changes_in_a_step = SIZE_MAX;
  size_t vendors = SIZE_MAX;
  size_t bad_dumps = SIZE_MAX;
  // Without remarks, or lines that say nothing new.
  bool is_compact = false;
};

constexpr Budget kAlone = {.step_lines = 12, .changes_in_a_step = 4, .vendors = 8, .bad_dumps = 5};
constexpr Budget kAmongSeveral = {
    .step_lines = 3, .changes_in_a_step = 1, .vendors = 3, .bad_dumps = 3, .is_compact = true};

// A longer change pushes its modules along, and no others.
constexpr size_t kWidestChange = 60;

template <typename T>
std::span<const T> FirstOf(std::span<const T> items, size_t most) {
  return items.first(std::min(most, items.size()));
}

std::string PaddedOnLeft(std::string_view text, size_t width) {
  return absl::StrCat(std::string(width - std::min(width, text.size()), ' '), text);
}

class FleetWriter {
 public:
  FleetWriter(const ReachRun& run, const FleetReach& reach, const Screen& screen,
              const Budget& budget, std::ostream& out)
      : run_(run), reach_(reach), screen_(screen), budget_(budget), out_(out) {}

  void Write() {
    out_ << screen_.BoldLines(absl::StrCat(Printable(reach_.fleet.name), ": ", Headline(reach_)), 0,
                              2);
    WriteSteps();
    WriteVendors();
    for (const PartReach& tier : reach_.tiers) {
      Line(absl::StrCat("optional ", Printable(tier.name), ": runs on ", PartShare(tier.tally),
                        Shortfall(tier.tally)));
    }
    for (const AlternativesReach& alternatives : reach_.alternatives) {
      std::vector<std::string> items;
      items.reserve(alternatives.options.size());
      for (const PartReach& it : alternatives.options)
        items.push_back(absl::StrCat(Printable(it.name), " ", PartShare(it.tally)));
      List(absl::StrCat("alternatives for ", Printable(alternatives.name), ": "), items);
    }
    const std::span<const BadDump> bad = reach_.fleet.bad_dumps;
    for (const BadDump& dump : FirstOf(bad, budget_.bad_dumps))
      Line("bad dump: " + Printable(dump.cause));
    if (bad.size() > budget_.bad_dumps)
      Line(absl::StrCat("and ", Counted(bad.size() - budget_.bad_dumps, "more bad dump")));
    if (reach_.least_share) {
      out_ << "  " << (reach_.FallsShort() ? screen_.As(Severity::kError, "error: ") : "")
           << screen_.Lines(GateText(reach_), 9, 4);
    }
  }

  void WriteDevices() {
    for (const Device& device : reach_.fleet.devices) {
      const Verdict verdict = reach_.verdicts[device.target];
      std::vector<std::string> reasons;
      for (const Reason& it : reach_.reasons) {
        if (it.blocked.contains(device.target))
          reasons.push_back(ReasonText(it, it.refusing.contains(device.target)));
      }
      out_ << "  " << screen_.As(verdict, Padded(NameOf(verdict), 12)) << "  "
           << screen_.Lines(absl::StrCat(Printable(device.name), reasons.empty() ? "" : ": ",
                                         absl::StrJoin(reasons, "; ")),
                            16, 18);
    }
  }

 private:
  struct Row {
    // Null in the later rows of a step.
    const ReachStep* step = nullptr;
    std::string change;
    std::string culprits;
    // A remark runs across both columns.
    bool is_remark = false;
  };

  std::vector<Row> RowsOf(const ReachStep& step) const {
    std::vector<Row> rows;
    const std::span<const ReachChange> changes = step.MainChanges();
    const std::span<const ReachChange> shown = FirstOf(changes, budget_.changes_in_a_step);
    for (const ReachChange& change : shown) {
      rows.push_back({rows.empty() ? &step : nullptr,
                      (rows.empty() ? "" : "and ") + ChangeText(change),
                      CulpritsText(run_, change)});
    }
    if (shown.size() < changes.size())
      absl::StrAppend(&rows.back().change, ", and ", changes.size() - shown.size(), " more");
    if (budget_.is_compact) return rows;
    for (const ReachChange& change : shown) {
      if (!change.message.empty() && change.cause.remedy == Remedy::kMend) {
        const std::string_view message = change.message;
        rows.push_back({.change = "note: " + Printable(message.substr(0, message.find('\n'))),
                        .is_remark = true});
      }
    }
    for (const std::string& help : step.help)
      rows.push_back({.change = "help: " + Printable(help), .is_remark = true});
    return rows;
  }

  void WriteSteps() {
    std::vector<Row> rows;
    size_t shown = 0;
    for (; shown < reach_.steps.size(); ++shown) {
      const std::vector<Row> own = RowsOf(reach_.steps[shown]);
      if (shown != 0 && rows.size() + own.size() > budget_.step_lines) break;
      rows.insert(rows.end(), own.begin(), own.end());
    }
    size_t gain_width = 0;
    size_t change_width = 0;
    for (const Row& row : rows) {
      if (row.step != nullptr) gain_width = std::max(gain_width, Grouped(row.step->gain).size());
      if (!row.is_remark && Columns(row.change) <= kWidestChange)
        change_width = std::max(change_width, Columns(row.change));
    }
    const size_t indent = gain_width + std::string_view("  +  to 100 %  ").size();
    for (const Row& row : rows) {
      out_ << (row.step == nullptr
                   ? std::string(indent, ' ')
                   : absl::StrCat(
                         "  ",
                         screen_.As(Verdict::kFits,
                                    "+" + PaddedOnLeft(Grouped(row.step->gain), gain_width)),
                         "  to ", PaddedOnLeft(ShareText(row.step->after), 5), "  "));
      WriteCells(row, indent, change_width);
    }
    if (shown < reach_.steps.size() && !budget_.is_compact) {
      Line(absl::StrCat(Counted(reach_.steps.size() - shown, "more step"), " to ",
                        ShareText(reach_.steps.back().after), "; --verbose lists all"));
    }
  }

  // On a narrow terminal, the modules have a line of their own.
  void WriteCells(const Row& row, size_t indent, size_t change_width) {
    const std::string whole = absl::StrCat(Padded(row.change, change_width), "  ", row.culprits);
    if (!row.is_remark && Columns(whole) <= screen_.Room(indent)) {
      out_ << whole << '\n';
      return;
    }
    out_ << screen_.Lines(row.change, indent, indent + 2);
    if (!row.is_remark)
      out_ << std::string(indent + 2, ' ') << screen_.Lines(row.culprits, indent + 2, indent + 2);
  }

  void WriteVendors() {
    const bool tells_nothing =
        reach_.vendors.size() < 2 || reach_.total.fits == 0 || reach_.total.weight_out == 0;
    if (tells_nothing && budget_.is_compact) return;
    std::vector<std::string> items;
    Tally others;
    for (const auto& [name, tally] : reach_.vendors) {
      if (tally.weight() == 0) continue;
      if (items.size() < budget_.vendors) {
        items.push_back(VendorText(name, tally));
        continue;
      }
      others += tally;
    }
    if (others.devices() != 0) items.push_back(VendorText("the rest", others));
    List("by vendor: ", items);
  }

  std::string VendorText(std::string_view name, const Tally& tally) const {
    return absl::StrCat(Printable(name), " ", ShareText(tally),
                        reach_.is_weighted ? "" : " of " + Grouped(tally.devices()));
  }

  // As a share of the whole fleet.
  std::string PartShare(const Tally& part) const {
    return absl::StrCat(Grouped(part.fits), " (", ShareText(part.Within(reach_.total)), ")");
  }

  static std::string Shortfall(const Tally& tier) {
    std::string text;
    if (tier.does_not_fit != 0) absl::StrAppend(&text, "; fails on ", Grouped(tier.does_not_fit));
    if (tier.unknown != 0) absl::StrAppend(&text, "; ", Grouped(tier.unknown), " unknown");
    return text;
  }

  void Line(std::string_view text) { out_ << "  " << screen_.Lines(text, 2, 4); }
  void List(std::string_view head, std::span<const std::string> items) {
    out_ << "  " << head << screen_.List(items, ',', 2 + Columns(head), 4);
  }

  const ReachRun& run_;
  const FleetReach& reach_;
  const Screen& screen_;
  const Budget& budget_;
  std::ostream& out_;
};

// What the fleets are, and whose. Each sentence is said once, with its fleets unless it is of all.
void WriteAbout(const ReachRun& run, const Screen& screen, std::ostream& out) {
  std::vector<std::pair<std::string, std::vector<std::string>>> sentences;
  const auto add = [&](const std::string& text, const FleetReach& reach) {
    if (text.empty()) return;
    auto it = std::ranges::find_if(sentences, [&](const auto& said) { return said.first == text; });
    if (it == sentences.end()) it = sentences.insert(it, {text, {}});
    it->second.push_back(Printable(reach.fleet.name));
  };
  for (const FleetReach& reach : run.fleets) add(AboutText(reach), reach);
  for (const FleetReach& reach : run.fleets) add(CreditText(reach), reach);
  for (const auto& [text, fleets] : sentences) {
    const bool is_of_all = fleets.size() == run.fleets.size();
    out << screen.Lines(is_of_all ? text : absl::StrCat(absl::StrJoin(fleets, ", "), ": ", text));
  }
}

}  // namespace

void WriteReachText(const ReachRun& run, const WriteOptions& options, std::ostream& out) {
  const Screen screen(options);
  const bool is_compact = !options.verbose && run.fleets.size() > 1;
  const Budget budget = options.verbose ? Budget() : (is_compact ? kAmongSeveral : kAlone);
  for (const FleetReach& reach : run.fleets) {
    FleetWriter writer(run, reach, screen, budget, out);
    writer.Write();
    if (options.verbose) writer.WriteDevices();
    if (!is_compact) out << '\n';
  }
  if (is_compact) out << '\n';
  if (!run.unmatched_weights.empty()) {
    const std::vector<std::string_view> names(run.unmatched_weights.begin(),
                                              run.unmatched_weights.end());
    out << screen.Lines(absl::StrCat(
        "No device matches ", Counted(names.size(), "row"),
        " of the weights: ", Printable(AFew(names, options.verbose ? names.size() : 5))));
  }
  out << SourcesText(run);
  WriteAbout(run, screen, out);
  if (is_compact &&
      std::ranges::any_of(run.fleets, [](const auto& it) { return !it.steps.empty(); }))
    out << screen.Lines("One --fleet shows more steps, and --verbose all.");
}

std::string ShortfallText(const ReachRun& run) {
  std::string text;
  for (const FleetReach& reach : run.fleets) {
    if (reach.FallsShort())
      absl::StrAppend(&text, "spvfit: ", Printable(reach.fleet.name), ": ", GateText(reach), "\n");
  }
  return text;
}

}  // namespace spvfit
