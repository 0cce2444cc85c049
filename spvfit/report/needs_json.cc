#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/solve/per_instruction.h"
#include "spvfit/report/json.h"
#include "spvfit/report/needs_report.h"

namespace spvfit {
namespace {

template <typename Range>
Json NamesJson(const Range& items) {
  Json names = Json::array();
  for (const auto item : items) names.push_back(NameOf(item));
  return names;
}

template <typename T>
Json ListsJson(const std::vector<AnyOf<T>>& lists) {
  Json json = Json::array();
  for (const AnyOf<T>& list : lists) json.push_back(NamesJson(list));
  return json;
}

Json CeilingJson(Version version) {
  return version == kNoVersion ? Json() : Json(ToString(version));
}

Json TripleJson(const Triple& triple) {
  Json json;
  json["version"] = ToString(triple.version);
  json["extensions"] = NamesJson(triple.extensions);
  json["capabilities"] = NamesJson(triple.capabilities);
  json["implied"] = NamesJson(triple.implied);
  return json;
}

Json EntryPointsJson(const NeedsReport& report) {
  Json list = Json::array();
  const std::vector<Triple> triples = report.analysis->EntryPointTriples();
  for (size_t i = 0; i < report.usages.size(); ++i) {
    const EntryPoint& entry_point = *report.analysis->entry_points[i];
    Json& json = list.emplace_back();
    json["name"] = entry_point.name;
    json["stage"] = NameOf(OperandKind::kExecutionModel, entry_point.model);
    json["needed"] = TripleJson(triples[i]);
    Json& usage = json["usage"] = Json::object();
    for (const auto& [limit, amount] : report.usages[i]) usage[limit] = OrNull(amount);
  }
  return list;
}

std::string InstructionJson(const Module& module, const InstructionTriple& triple) {
  const Op opcode = triple.instruction.opcode();
  Json json;
  json["index"] = triple.index;
  json["offset"] = module.ByteOffset(triple.instruction);
  json["opcode"] =
      FindOpcode(opcode) != nullptr ? std::string(NameOf(opcode)) : absl::StrCat(opcode);
  json["min_version"] = ToString(triple.min_version);
  json["max_version"] = CeilingJson(triple.max_version);
  json["extensions"] = ListsJson(triple.extensions);
  json["capabilities"] = ListsJson(triple.capabilities);
  json["implied"] = NamesJson(triple.implied);
  return Dump(json);
}

void AddNeeds(const NeedsReport& report, Json& json) {
  const Analysis& analysis = *report.analysis;
  const Lowest lowest =
      ResolveLowest(analysis.selected_needs, analysis.declared, analysis.selected);
  json["declared"]["version"] = ToString(analysis.declared.version);
  json["declared"]["extensions"] = DeclaredExtensionNames(analysis.module);
  json["declared"]["capabilities"] = DeclaredCapabilityNames(analysis.module);
  json["needed"] = TripleJson(analysis.selected);
  json["lowest"]["version"] = ToString(lowest.version);
  json["lowest"]["extensions"] = NamesJson(lowest.extensions);
  json["max_version"] = CeilingJson(analysis.selected.max_version);
  json["missing"] = analysis.comparison.missing.List();
  json["undecided"] = UndecidedNames(analysis);
  json["unneeded"] = analysis.comparison.unneeded.List();
  json["entry_points"] = EntryPointsJson(report);
  if (report.why_name.empty()) return;
  Json& chains = json["why"] = Json::array();
  for (const Why& why : report.why) {
    Json& chain = chains.emplace_back();
    chain["steps"] = why.steps;
    AddLocation(report.path, why.location, chain);
    chain["reached_through"] = why.paths;
  }
}

}  // namespace

std::string NeedsJson(const NeedsReport& report) {
  Json json;
  json["path"] = report.path;
  if (report.analysis != nullptr) AddNeeds(report, json);
  json["findings"] = FindingsJson({}, report.path, report.findings);
  if (report.analysis == nullptr || !report.per_op) return Dump(json);

  std::vector<std::string> instructions;
  ForEachInstructionTriple(*report.analysis, [&](const InstructionTriple& triple) {
    instructions.push_back(InstructionJson(report.analysis->module, triple));
  });
  Rope rope;
  AppendWithList(Dump(json), "instructions",
                 std::vector<std::string_view>(instructions.begin(), instructions.end()), rope);
  return absl::StrJoin(rope.parts(), "");
}

Rope NeedsJsonDocument(std::span<const Outcome> outcomes) {
  return JsonDocument({{"schema", 1}}, outcomes, 0);
}

}  // namespace spvfit
