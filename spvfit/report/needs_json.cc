#include <variant>

#include "absl/strings/str_cat.h"
#include "spvfit/report/json.h"
#include "spvfit/report/needs_wording.h"

namespace spvfit {
namespace {

template <typename Range>
void WriteNames(JsonWriter& json, const Range& items) {
  json.Array(items, [&](auto item) { json.Value(NameOf(item)); });
}

template <typename T>
void WriteLists(JsonWriter& json, const std::vector<AnyOf<T>>& lists) {
  json.Array(lists, [&](const AnyOf<T>& list) { WriteNames(json, list); });
}

std::optional<std::string> Ceiling(Version version) {
  return version == kNoVersion ? std::nullopt : std::optional(ToString(version));
}

void WriteTriple(JsonWriter& json, const Triple& triple) {
  json.Object([&] {
    json.Member("version", ToString(triple.version));
    WriteNames(json.Key("extensions"), triple.extensions);
    WriteNames(json.Key("capabilities"), triple.capabilities);
    WriteNames(json.Key("implied"), triple.implied);
  });
}

void WriteUsage(JsonWriter& json, const Usage& usage) {
  json.Object([&] {
    for (const auto& [limit, amount] : usage) json.Member(limit, amount);
  });
}

void WriteSymbols(JsonWriter& json, const std::vector<Symbol>& symbols) {
  json.Array(symbols, [&](const Symbol& it) {
    json.Object([&] {
      json.Member("name", it.name);
      json.Member("type", it.type);
      if (it.is_unresolved) json.Member("unresolved", true);
    });
  });
}

void WriteEntryPoint(JsonWriter& json, const EntryPointNeeds& entry_point, const Usage& usage) {
  json.Object([&] {
    json.Member("name", entry_point.name);
    json.Member("stage", NameOf(OperandKind::kExecutionModel, entry_point.model));
    WriteTriple(json.Key("needed"), entry_point.triple.value());
    WriteUsage(json.Key("usage"), usage);
  });
}

void WriteConstant(JsonWriter& json, const SpecConstant& constant) {
  json.Object([&] {
    json.Member("id", constant.id);
    json.MemberUnlessEmpty("name", constant.name);
    json.Member("type", constant.type);
    std::visit([&](const auto& value) { json.Member("default", value); }, constant.default_value);
  });
}

void WriteVariant(JsonWriter& json, const VariantNeeds& variant) {
  const VariantScope& scope = variant.scope;
  json.Object([&] {
    json.Member("spec", variant.label);
    json.MemberUnlessEmpty("name", variant.name);
    json.MemberUnlessEmpty("profiles", scope.profiles);
    if (!scope.properties.empty()) {
      json.Key("properties").Object([&] {
        for (size_t i = 0; i < scope.properties.size(); ++i)
          json.Member(vk::NameOf(scope.properties[i]),
                      scope.is_measured() ? std::optional(scope.values[i]) : std::nullopt);
      });
    }
    if (!scope.is_measured()) return json.Member("usage", std::nullopt);
    WriteUsage(json.Key("usage"), UsageOf(variant));
    if (variant.usages.size() < 2) return;
    json.Key("entry_point_usage").Array(variant.usages.rows, [&](uint32_t row) {
      WriteUsage(json, variant.usages.distinct[row]);
    });
  });
}

void WriteInstruction(JsonWriter& json, const InstructionTriples& instructions, size_t index) {
  const Site site = instructions.rows[index].site;
  const InstructionTriple& triple = instructions.distinct[instructions.rows[index].triple];
  json.Object([&] {
    json.Member("index", index);
    json.Member("offset", site.offset);
    json.Member("opcode", FindOpcode(site.opcode) != nullptr ? std::string(NameOf(site.opcode))
                                                             : absl::StrCat(site.opcode));
    json.Member("min_version", ToString(triple.min_version));
    json.Member("max_version", Ceiling(triple.max_version));
    WriteLists(json.Key("extensions"), triple.extensions);
    WriteLists(json.Key("capabilities"), triple.capabilities);
    WriteNames(json.Key("implied"), triple.implied);
  });
}

void AddNeeds(JsonWriter& json, const NeedsRun::Entry& entry) {
  const ModuleNeeds& needs = *entry.needs;
  json.Key("declared").Object([&] {
    json.Member("version", ToString(needs.declared.version));
    json.Member("extensions", DeclaredNames(needs, Op::OpExtension));
    json.Member("capabilities", DeclaredNames(needs, Op::OpCapability));
  });
  WriteTriple(json.Key("needed"), needs.selected);
  json.Key("lowest").Object([&] {
    json.Member("version", ToString(needs.selected_lowest.version));
    WriteNames(json.Key("extensions"), needs.selected_lowest.extensions);
  });
  json.Member("max_version", Ceiling(needs.selected.max_version));
  json.Member("missing", needs.comparison.missing.List());
  json.Member("undecided", UndecidedNames(needs));
  json.Member("unneeded", needs.comparison.unneeded.List());
  json.Key("entry_points").Array([&] {
    for (size_t i = 0; i < entry.usages.size(); ++i)
      WriteEntryPoint(json, needs.entry_points[i], entry.usages[i]);
  });
  if (!entry.library_usage.empty()) WriteUsage(json.Key("library_usage"), entry.library_usage);
  if (!needs.constants.empty())
    json.Key("constants").Array(needs.constants, [&](const auto& it) { WriteConstant(json, it); });
  if (ShowsVariants(needs))
    json.Key("variants").Array(needs.variants, [&](const auto& it) { WriteVariant(json, it); });
  WriteSymbols(json.Key("imports"), needs.symbols.imports);
  WriteSymbols(json.Key("exports"), needs.symbols.exports);
}

void WriteWhy(JsonWriter& json, std::string_view path, const Why& why) {
  json.Object([&] {
    json.Member("steps", why.steps);
    AddLocation(json, path, why.location);
    json.Member("reached_through", why.paths);
  });
}

void AddModule(JsonWriter& json, const NeedsRun& run, size_t position) {
  const ModuleResult& module = run.modules[position];
  const NeedsRun::Entry& entry = run.entries[position];
  json.Member("path", module.JsonPath());
  if (entry.needs) AddNeeds(json, entry);
  if (entry.needs && !run.why_name.empty())
    json.Key("why").Array(entry.why, [&](const Why& why) { WriteWhy(json, module.path, why); });
  AddFindings(json, {}, module);
  if (!entry.needs || !run.per_op) return;
  const InstructionTriples& instructions = entry.needs->instructions;
  json.Key("instructions").Lines([&] {
    for (size_t i = 0; i < instructions.rows.size(); ++i) WriteInstruction(json, instructions, i);
  });
}

}  // namespace

void WriteNeedsJson(const NeedsRun& run, std::ostream& out) {
  WriteJsonReport(
      out, run, [](JsonWriter& /*json*/) {},
      [&](JsonWriter& json, size_t position) { AddModule(json, run, position); });
}

}  // namespace spvfit
