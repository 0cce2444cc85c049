// One page that needs nothing else. The results are in it as JSON, which page/reach.js shows.

#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "spvfit/report/reach_report.h"
#include "spvfit/report/reach_wording.h"
#include "spvfit/report/sources.h"
#include "support/json/writer.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// kReachHtml, kReachCss and kReachJs, and kReportCss, which those build on.
#include "spvfit/report/page.inc"

void AddShare(JsonWriter& json, const Tally& tally) {
  json.Member("share", ShareText(tally));
  json.Member("points", tally.BasisPoints());
}

void AddStep(JsonWriter& json, const ReachRun& run, const ReachStep& step) {
  json.Member("gain", step.gain);
  AddShare(json, step.after);
  json.Key("changes").Array(step.MainChanges(), [&](const ReachChange& change) {
    json.Object([&] {
      json.Member("text", ChangeText(change));
      json.Member("where", CulpritsText(run, change));
      json.Member("message", Printable(change.message));
    });
  });
  json.Key("help").Array(step.help, [&](const std::string& it) { json.Value(Printable(it)); });
}

void WriteRow(JsonWriter& json, std::string_view name, const Tally& tally, size_t devices) {
  json.Object([&] {
    json.Member("name", Printable(name));
    json.Member("fits", tally.fits);
    json.Member("devices", devices);
    AddShare(json, tally);
  });
}

void AddParts(JsonWriter& json, const FleetReach& reach) {
  const auto write = [&](std::string_view name, const Tally& part) {
    WriteRow(json, name, part.Within(reach.total), reach.total.devices());
  };
  json.Key("tiers").Array(reach.tiers, [&](const PartReach& it) { write(it.name, it.tally); });
  json.Key("alternatives").Array([&] {
    for (const AlternativesReach& alternatives : reach.alternatives) {
      for (const PartReach& it : alternatives.options)
        write(absl::StrCat(alternatives.name, ": ", it.name), it.tally);
    }
  });
}

// Reason N is at 2N if it is in doubt, and at 2N + 1 if it is sure. Devices share a target's list.
void AddDevicesLeftOut(JsonWriter& json, const FleetReach& reach) {
  std::vector<std::vector<size_t>> by_target(reach.verdicts.size());
  json.Key("reasons").Array([&] {
    for (size_t i = 0; i < reach.reasons.size(); ++i) {
      const Reason& reason = reach.reasons[i];
      for (const bool is_sure : {false, true}) json.Value(ReasonText(reason, is_sure));
      reason.blocked.ForEach([&](size_t target) {
        by_target[target].push_back((2 * i) + (reason.refusing.contains(target) ? 1 : 0));
      });
    }
  });
  json.Member("reasons_by_target", by_target);
  json.Key("left_out").Lines([&] {
    for (const Device& device : reach.fleet.devices) {
      if (reach.verdicts[device.target] == Verdict::kFits) continue;
      json.Object([&] {
        json.Member("name", Printable(device.name));
        json.Member("model", Printable(device.model));
        json.Member("gpu", Printable(device.gpu));
        json.Member("vendor", Printable(device.vendor));
        json.Member("driver", Printable(device.driver));
        json.Member("verdict", NameOf(reach.verdicts[device.target]));
        json.Member("target", device.target);
        if (reach.is_weighted) json.Member("weight", device.weight);
      });
    }
  });
}

void AddFleet(JsonWriter& json, const ReachRun& run, const FleetReach& reach) {
  json.Member("name", Printable(reach.fleet.name));
  json.Member("headline", Headline(reach));
  AddShare(json, reach.total);
  json.Member("gate", GateText(reach));
  json.Member("min", reach.least_share);
  json.Member("falls_short", reach.FallsShort());
  json.Member("about", AboutText(reach));
  json.Member("credit", CreditText(reach));
  json.Key("bad_dumps").Array(reach.fleet.bad_dumps, [&](const BadDump& it) {
    json.Value(Printable(it.cause));
  });
  json.Key("steps").Array(
      reach.steps, [&](const ReachStep& step) { json.Object([&] { AddStep(json, run, step); }); });
  json.Key("vendors").Array(reach.vendors, [&](const NamedTally& it) {
    if (it.tally.weight() > 0) WriteRow(json, it.name, it.tally, it.tally.devices());
  });
  AddParts(json, reach);
  AddDevicesLeftOut(json, reach);
}

}  // namespace

void WriteReachHtml(const ReachRun& run, std::ostream& out) {
  const std::pair<std::string_view, std::string_view> page = absl::StrSplit(kReachHtml, "@DATA@");
  out << absl::StrReplaceAll(page.first, {{"@STYLE@", absl::StrCat(kReportCss, kReachCss)}});
  JsonWriter json(out, {.in_html = true});
  json.Object([&] {
    json.Member("modules", Counted(run.modules.size(), "module"));
    json.Member("unchecked", UncheckedText(run));
    json.Key("unmatched_weights").Array(run.unmatched_weights, [&](const std::string& name) {
      json.Value(Printable(name));
    });
    json.Key("fleets").Lines([&] {
      for (const FleetReach& reach : run.fleets) json.Object([&] { AddFleet(json, run, reach); });
    });
  });
  out << absl::StrReplaceAll(page.second, {{"@SCRIPT@", kReachJs}});
}

}  // namespace spvfit
