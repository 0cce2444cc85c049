#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "spvfit/report/json.h"
#include "spvfit/report/reach_report.h"
#include "spvfit/report/reach_wording.h"

namespace spvfit {
namespace {

// In the order of Remedy.
constexpr auto kRemedies =
    std::to_array<std::string_view>({"mend", "lower-version", "lower-limit", "do-without"});

void AddShare(JsonWriter& json, const Tally& tally) {
  json.Member("share", static_cast<double>(tally.BasisPoints()) * 100 / Tally::kWhole);
}

void AddCounts(JsonWriter& json, const Tally& tally) {
  json.Member("devices", tally.devices());
  json.Member("fits", tally.fits);
  json.Member("unknown", tally.unknown);
  json.Member("does_not_fit", tally.does_not_fit);
}

void AddModules(JsonWriter& json, const ReachRun& run, std::vector<size_t> modules) {
  std::ranges::sort(modules);
  modules.erase(std::unique(modules.begin(), modules.end()), modules.end());
  json.Key("modules").Array(modules, [&](size_t it) { json.Value(run.modules[it].path); });
}

void AddChange(JsonWriter& json, const ReachRun& run, const ReachChange& change) {
  const Cause& cause = change.cause;
  json.Member("subject", cause.subject);
  json.Member("remedy", kRemedies[static_cast<size_t>(cause.remedy)]);
  json.MemberUnlessEmpty("label", cause.label);
  if (cause.remedy == Remedy::kLowerVersion) {
    json.Member("from", AmountText(cause, change.from));
    json.Member("to", AmountText(cause, change.to));
  } else if (cause.remedy == Remedy::kLowerLimit) {
    json.Member("from", cause.negative ? -change.from : change.from);
    json.Member("to", cause.negative ? -change.to : change.to);
  }
  AddModules(json, run, change.modules);
  json.Key("example").Object([&] {
    const ModuleResult& module = run.modules[change.modules.front()];
    json.Member("path", module.path);
    json.MemberUnlessEmpty("message", change.message);
    AddLocation(json, module.path, change.location);
  });
}

void AddStep(JsonWriter& json, const ReachRun& run, const ReachStep& step) {
  std::vector<std::string_view> subjects;
  std::vector<size_t> modules;
  for (const ReachChange& change : step.changes) {
    if (std::ranges::count(subjects, change.cause.subject) == 0)
      subjects.push_back(change.cause.subject);
    modules.insert(modules.end(), change.modules.begin(), change.modules.end());
  }
  json.Member("subjects", subjects);
  AddModules(json, run, std::move(modules));
  json.Member("gain", step.gain);
  json.Member("fits", step.after.fits);
  AddShare(json, step.after);
  json.Key("changes").Array(step.changes, [&](const ReachChange& change) {
    json.Object([&] { AddChange(json, run, change); });
  });
  json.MemberUnlessEmpty("help", step.help);
}

// Shares are of `whole`, if there is one.
void WriteTallies(JsonWriter& json, std::span<const NamedTally> tallies, const Tally* whole) {
  json.Array(tallies, [&](const NamedTally& it) {
    json.Object([&] {
      json.Member("name", it.name);
      AddCounts(json, it.tally);
      AddShare(json, whole != nullptr ? it.tally.Within(*whole) : it.tally);
    });
  });
}

void AddDevice(JsonWriter& json, const FleetReach& reach, const Device& device) {
  json.Member("name", device.name);
  json.Member("source", device.source);
  json.Member("verdict", NameOf(reach.verdicts[device.target]));
  json.MemberUnlessEmpty("model", device.model);
  json.MemberUnlessEmpty("gpu", device.gpu);
  json.MemberUnlessEmpty("vendor", device.vendor);
  json.MemberUnlessEmpty("driver", device.driver);
  if (reach.is_weighted) json.Member("weight", device.weight);
  std::vector<std::string_view> subjects;
  for (const Reason& it : reach.reasons) {
    if (it.blocked.contains(device.target) && std::ranges::count(subjects, it.cause.subject) == 0)
      subjects.push_back(it.cause.subject);
  }
  json.MemberUnlessEmpty("subjects", subjects);
}

void AddFleet(JsonWriter& json, const ReachRun& run, const FleetReach& reach, bool verbose) {
  json.Member("name", reach.fleet.name);
  AddCounts(json, reach.total);
  AddShare(json, reach.total);
  json.Member("weighted", reach.is_weighted);
  if (reach.least_share) {
    json.Member("min", *reach.least_share);
    json.Member("passes", !reach.FallsShort());
  }
  json.Member("description", reach.fleet.description);
  json.MemberUnlessEmpty("credit", reach.fleet.credit);
  json.Key("bad_dumps").Array(reach.fleet.bad_dumps, [&](const BadDump& dump) {
    json.Object([&] {
      json.Member("path", dump.path);
      json.Member("message", dump.cause);
    });
  });
  WriteTallies(json.Key("vendors"), reach.vendors, nullptr);
  WriteTallies(json.Key("optional"), reach.tiers, &reach.total);
  json.Key("alternatives").Array(reach.alternatives, [&](const AlternativesReach& it) {
    json.Object([&] {
      json.Member("name", it.name);
      WriteTallies(json.Key("options"), it.options, &reach.total);
    });
  });
  json.Key("steps").Lines([&] {
    for (const ReachStep& step : reach.steps) json.Object([&] { AddStep(json, run, step); });
  });
  if (!verbose) return;
  json.Key("verdicts").Lines([&] {
    for (const Device& device : reach.fleet.devices)
      json.Object([&] { AddDevice(json, reach, device); });
  });
}

}  // namespace

void WriteReachJson(const ReachRun& run, const WriteOptions& options, std::ostream& out) {
  JsonWriter json(out);
  json.Object([&] {
    json.Member("schema", 1);
    AddUnchecked(json, run);
    json.MemberUnlessEmpty("unmatched_weights", run.unmatched_weights);
    json.Key("fleets").Lines([&] {
      for (const FleetReach& reach : run.fleets)
        json.Object([&] { AddFleet(json, run, reach, options.verbose); });
    });
  });
  out << '\n';
}

}  // namespace spvfit
