#include "spvfit/report/json.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "rules/findings/rule.h"

namespace spvfit {
namespace {

// In the order of UncheckedSource::Reason.
constexpr auto kReasons =
    std::to_array<std::string_view>({"beside-binary", "no-compiler", "no-stage", "not-fixable"});

void AddFinding(JsonWriter& json, std::span<const Target> targets, const ModuleResult& module,
                const Finding& finding) {
  json.Member("rule", finding.rule->name);
  json.Member("severity", NameOf(finding.severity));
  json.Member("message", finding.message);
  json.Member("subject", finding.subject);
  if (finding.target) json.Member("profile", targets[*finding.target].name());
  json.MemberUnlessEmpty("entry_point", finding.entry_point);
  if (finding.needed) json.Member("needed", finding.needed);
  if (finding.allowed) json.Member("allowed", finding.allowed);
  json.MemberUnlessEmpty("vuid", finding.vuid);
  AddLocation(json, module.OwnerOf(finding).path, finding.location);
  if (!finding.sides.empty()) {
    json.Key("sides").Array(finding.sides, [&](const FindingSide& side) {
      json.Object([&] {
        json.Member("module", module.MemberOf(side).JsonPath());
        json.MemberUnlessEmpty("what", side.what);
        AddLocation(json, module.MemberOf(side).path, side.location);
      });
    });
  }
  json.MemberUnlessEmpty("variants", finding.variants);
  json.MemberUnlessEmpty("notes", finding.notes);
  json.MemberUnlessEmpty("help", finding.help);
  json.MemberUnlessEmpty("waiver", finding.waiver);
  if (finding.fixable) json.Member("fixable", true);
}

void AddVerdicts(JsonWriter& json, std::span<const Target> targets,
                 std::span<const Verdict> verdicts) {
  json.Key("verdicts").Object([&] {
    for (size_t i = 0; i < verdicts.size(); ++i)
      json.Member(targets[i].name(), NameOf(verdicts[i]));
  });
}

void AddModule(JsonWriter& json, const ReportContext& context, const ModuleResult& module) {
  json.Member("path", module.JsonPath());
  AddJudgement(json, context, module);
}

void WriteProfile(JsonWriter& json, const Profile& profile) {
  const auto subgroup_size = profile.limits.find(vk::Property::subgroupSize);
  json.Object([&] {
    json.Member("name", profile.name);
    json.Member("vendor_id", profile.vendor_id);
    json.Member("device_id", profile.device_id);
    json.Member("device_type", kDeviceTypeNames[static_cast<size_t>(profile.device_type)]);
    json.Member("subgroup_size", subgroup_size != profile.limits.end()
                                     ? std::optional(subgroup_size->second)
                                     : std::nullopt);
  });
}

void AddHead(JsonWriter& json, const ReportContext& context, const CheckRun& run) {
  json.Key("profiles").Array(run.targets, [&](const Target& target) {
    WriteProfile(json, target.profile());
  });
  AddGroups(json, context, run);
  if (!run.configuration) return;
  json.Key("configuration").Object([&] {
    json.Member("path", run.configuration->path);
    AddFindings(json, context, *run.configuration);
  });
}

void Write(const CheckRun& run, const WriteOptions& options, std::ostream& out) {
  const ReportContext context(run, options);
  WriteJsonReport(
      out, run, [&](JsonWriter& json) { AddHead(json, context, run); },
      [&](JsonWriter& json, size_t i) { AddModule(json, context, run.modules[i]); });
}

}  // namespace

void WriteJsonReport(std::ostream& out, const RunResult& run,
                     absl::FunctionRef<void(JsonWriter&)> add_head,
                     absl::FunctionRef<void(JsonWriter&, size_t position)> add_module) {
  JsonWriter json(out);
  json.Object([&] {
    json.Member("schema", 1);
    add_head(json);
    AddUnchecked(json, run);
    json.Key("modules").Lines([&] {
      for (size_t i = 0; i < run.modules.size(); ++i) {
        json.Object([&] {
          add_module(json, i);
          json.MemberUnlessEmpty("name", run.modules[i].origin.symbol);
          json.MemberUnlessEmpty("target", run.modules[i].origin.target);
        });
      }
    });
  });
  out << '\n';
}

void AddUnchecked(JsonWriter& json, const RunResult& run) {
  if (run.unchecked.empty()) return;
  json.Key("not_checked").Array(run.unchecked, [&](const UncheckedSource& source) {
    json.Object([&] {
      json.Member("path", source.path);
      json.Member("reason", kReasons[source.reason]);
    });
  });
}

void AddLocation(JsonWriter& json, std::string_view path, const Location& location) {
  if (location.offset) json.Member("offset", location.offset);
  if (location.line != 0) {
    json.Key("source").Object([&] {
      json.Member("file", location.file.empty() ? path : location.file);
      json.Member("line", location.line);
      json.MemberUnlessEmpty("snippet", location.snippet);
    });
  }
  json.MemberUnlessEmpty("instruction", location.instruction);
  json.MemberUnlessEmpty("function", location.function);
}

void AddFindings(JsonWriter& json, const ReportContext& context, const ModuleResult& module) {
  json.Key("findings").Array(module.findings, [&](const Finding& finding) {
    if (context.IsOfCause(finding))
      json.Object([&] { AddFinding(json, context.targets, module, finding); });
  });
}

void AddJudgement(JsonWriter& json, const ReportContext& context, const ModuleResult& module) {
  AddVerdicts(json, context.targets, module.verdicts);
  if (!module.variants.empty()) {
    json.Key("variants").Array(module.variants, [&](const VariantVerdicts& variant) {
      json.Object([&] {
        json.Member("spec", variant.label);
        json.MemberUnlessEmpty("name", variant.name);
        AddVerdicts(json, context.targets, variant.verdicts);
      });
    });
  }
  if (!module.fits_once_fixed_for.empty()) {
    json.Key("fixable_for").Array(module.fits_once_fixed_for, [&](size_t target) {
      json.Value(context.targets[target].name());
    });
  }
  AddFindings(json, context, module);
}

void AddGroups(JsonWriter& json, const ReportContext& context, const RunResult& run) {
  for (const GroupKind kind : {GroupKind::kPipeline, GroupKind::kLink}) {
    if (std::ranges::count(run.groups, kind, &ModuleResult::kind) == 0) continue;
    json.Key(kind == GroupKind::kPipeline ? "pipelines" : "links").Lines([&] {
      for (const ModuleResult& group : run.groups) {
        if (group.kind != kind) continue;
        json.Object([&] {
          json.Key("modules").Array(group.members,
                                    [&](const auto& it) { json.Value(it.second.JsonPath()); });
          AddJudgement(json, context, group);
        });
      }
    });
  }
}

const Format formats::kJson = {"json", Write};

}  // namespace spvfit
