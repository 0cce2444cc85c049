#include "spvfit/report/json.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

Json FindingJson(const ReportContext& context, std::string_view path, const Finding& finding) {
  Json json;
  const auto add_unless_empty = [&](const char* key, const auto& value) {
    if (!value.empty()) json[key] = value;
  };
  json["rule"] = finding.rule->name;
  json["severity"] = NameOf(finding.severity);
  json["message"] = finding.message;
  json["subject"] = finding.subject;
  if (finding.target) json["profile"] = context.targets[*finding.target].name();
  add_unless_empty("entry_point", finding.entry_point);
  if (finding.needed) json["needed"] = *finding.needed;
  if (finding.allowed) json["allowed"] = *finding.allowed;
  add_unless_empty("vuid", finding.vuid);
  AddLocation(path, finding.location, json);
  add_unless_empty("variants", finding.variants);
  add_unless_empty("notes", finding.notes);
  add_unless_empty("help", finding.help);
  add_unless_empty("waiver", finding.waiver);
  if (finding.fixable) json["fixable"] = true;
  return json;
}

Json VerdictsJson(const ReportContext& context, std::span<const Verdict> verdicts) {
  Json json = Json::object();
  for (size_t i = 0; i < verdicts.size(); ++i)
    json[context.targets[i].name()] = NameOf(verdicts[i]);
  return json;
}

std::string Render(const ReportContext& context, Reported module, const CheckResult& result) {
  Json json = {{"path", module.path}, {"verdicts", VerdictsJson(context, result.verdicts)}};
  for (const VariantVerdicts& variant : result.variants) {
    json["variants"].push_back(
        {{"spec", variant.label}, {"verdicts", VerdictsJson(context, variant.verdicts)}});
  }
  json["findings"] = FindingsJson(context, module.path, result.findings);
  return Dump(json);
}

Rope Assemble(const ReportContext& context, std::span<const Outcome> outcomes, size_t piece) {
  Json profiles = Json::array();
  for (const Target& target : context.targets) {
    const Profile& profile = target.profile();
    const auto subgroup_size = profile.limits.find(vk::Property::subgroupSize);
    profiles.push_back({
        {"name", profile.name},
        {"vendor_id", OrNull(profile.vendor_id)},
        {"device_id", OrNull(profile.device_id)},
        {"device_type", kDeviceTypeNames[static_cast<size_t>(profile.device_type)]},
        {"subgroup_size",
         subgroup_size != profile.limits.end() ? Json(subgroup_size->second) : Json()},
    });
  }
  Json head = {{"schema", 1}, {"profiles", profiles}};
  if (!outcomes.empty() && !outcomes.back().is_module) {
    head["configuration"] = Json::parse(outcomes.back().pieces[piece]);
    head["configuration"].erase("verdicts");
  }
  return JsonDocument(head, ModulesOf(outcomes), piece);
}

}  // namespace

std::string Dump(const Json& json) {
  std::string text = json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
  // CI services obey "##[" and "##vso[" anywhere in a line of their logs.
  absl::StrReplaceAll({{"##", "\\u0023\\u0023"}}, &text);
  return text;
}

std::string Quoted(std::string_view text) {
  const bool plain = std::ranges::all_of(
      text, [](char c) { return absl::ascii_isprint(c) && c != '"' && c != '\\' && c != '#'; });
  return plain ? absl::StrCat("\"", text, "\"") : Dump(text);
}

void AddLocation(std::string_view path, const Location& location, Json& json) {
  if (location.offset) json["offset"] = *location.offset;
  if (location.line != 0) {
    Json& source = json["source"];
    source["file"] = location.file.empty() ? path : location.file;
    source["line"] = location.line;
    if (!location.snippet.empty()) source["snippet"] = location.snippet;
  }
  if (!location.instruction.empty()) json["instruction"] = location.instruction;
  if (!location.function.empty()) json["function"] = location.function;
}

Json FindingsJson(const ReportContext& context, std::string_view path, const Findings& findings) {
  Json json = Json::array();
  for (const Finding& finding : findings) json.push_back(FindingJson(context, path, finding));
  return json;
}

void AppendWithList(std::string object, std::string_view key,
                    std::span<const std::string_view> items, Rope& rope) {
  object.pop_back();
  rope.Keep(absl::StrCat(object, ",\"", key, "\":["));
  std::string_view separator = "\n";
  for (const std::string_view item : items) {
    rope.Refer(std::exchange(separator, ",\n"));
    rope.Refer(item);
  }
  rope.Refer("\n]}");
}

std::vector<std::string_view> PiecesOf(std::span<const Outcome> outcomes, size_t piece) {
  std::vector<std::string_view> pieces;
  pieces.reserve(outcomes.size());
  for (const Outcome& outcome : outcomes) pieces.push_back(outcome.pieces[piece]);
  return pieces;
}

Rope JsonDocument(const Json& head, std::span<const Outcome> outcomes, size_t piece) {
  Rope rope;
  AppendWithList(Dump(head), "modules", PiecesOf(outcomes, piece), rope);
  rope.Refer("\n");
  return rope;
}

const Format formats::kJson = {"json", Render, Assemble};

}  // namespace spvfit
