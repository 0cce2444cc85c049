#include <algorithm>
#include <set>
#include <variant>

#include "absl/functional/overload.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/needs_wording.h"
#include "spvfit/report/text.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

template <typename Range>
std::string Joined(const Range& items, std::string_view separator = " ") {
  return absl::StrJoin(items, separator, [](std::string* out, auto item) { *out += NameOf(item); });
}

std::string Phrases(std::vector<std::string> parts) {
  std::erase(parts, "");
  return absl::StrJoin(parts, "; ");
}

std::string Versions(Version min, Version max) {
  return absl::StrCat("SPIR-V ", ToString(min), max == kNoVersion ? "" : " to " + ToString(max));
}

std::string Implying(const CapabilitySet& implied) {
  return implied.empty() ? "" : absl::StrCat("implies ", Joined(implied));
}

void AppendRow(std::string& out, std::string_view label, std::string_view text) {
  if (!text.empty()) absl::StrAppend(&out, label, Printable(text), "\n");
}

std::string AmountText(std::string_view limit, std::optional<int64_t> amount) {
  return absl::StrCat(limit, " ", amount ? Grouped(*amount) : "unknown");
}

void AppendUsage(std::string& out, const Usage& usage) {
  for (const auto& [limit, amount] : usage) {
    if (amount != 0) AppendRow(out, "    uses     ", AmountText(limit, amount));
  }
}

// One at a time, since a module may have a million.
void WriteEntryPoints(const NeedsRun::Entry& entry, std::ostream& out) {
  std::vector<std::string> usages(entry.usages.distinct.size());
  for (size_t i = 0; i < usages.size(); ++i) AppendUsage(usages[i], entry.usages.distinct[i]);
  std::string text;
  for (size_t i = 0; i < entry.usages.size(); ++i) {
    const EntryPointNeeds& entry_point = entry.needs->entry_points[i];
    text.clear();
    AppendRow(text, "  entry point ",
              absl::StrCat(entry_point.name, " (",
                           NameOf(OperandKind::kExecutionModel, entry_point.model), ")"));
    AppendRow(text, "    needed   ", TripleText(entry_point.triple.value()));
    out << (text += usages[entry.usages.rows[i]]);
  }
}

void AppendLibrary(std::string& out, const NeedsRun::Entry& entry) {
  const ModuleNeeds& needs = *entry.needs;
  if (!entry.library_usage.empty()) {
    out += "  outside the entry points\n";
    AppendUsage(out, entry.library_usage);
  }
  for (const Symbol& it : needs.symbols.imports)
    AppendRow(out, "  imports    ", absl::StrCat(it.name, ": ", it.type));
  for (const Symbol& it : needs.symbols.exports)
    AppendRow(out, "  exports    ", absl::StrCat(it.name, ": ", it.type));
}

void AppendConstants(std::string& out, const ModuleNeeds& needs) {
  const auto text = absl::Overload([](bool value) { return std::string(value ? "true" : "false"); },
                                   [](const auto& value) { return absl::StrCat(value); });
  for (const SpecConstant& it : needs.constants) {
    AppendRow(out, "  constant   ",
              absl::StrCat(it.id, it.name.empty() ? "" : " ", it.name, ": ", it.type, " = ",
                           std::visit(text, it.default_value)));
  }
}

// "large, on adreno-740, where subgroupSize is 64".
std::string VariantTitle(const VariantNeeds& variant) {
  const VariantScope& scope = variant.scope;
  std::string title = variant.label;
  if (!scope.profiles.empty())
    absl::StrAppend(&title, ", on ", absl::StrJoin(scope.profiles, " or "));
  for (size_t i = 0; i < scope.properties.size(); ++i) {
    absl::StrAppend(&title, i == 0 ? ", where " : " and ", vk::NameOf(scope.properties[i]), " is ",
                    scope.is_measured() ? Grouped(scope.values[i]) : "not stated");
  }
  return title;
}

// A line for each variant, with the amounts that tell it from the others.
void AppendVariants(std::string& out, const ModuleNeeds& needs) {
  std::vector<Usage> usages;
  std::set<std::string> limits;
  for (const VariantNeeds& variant : needs.variants) {
    if (!variant.scope.is_measured()) continue;
    for (const auto& [limit, amount] : usages.emplace_back(UsageOf(variant))) limits.insert(limit);
  }
  const auto amount_of = [](const Usage& usage, const std::string& limit) {
    return usage.contains(limit) ? usage.at(limit) : 0;
  };
  std::erase_if(limits, [&](const std::string& limit) {
    return std::ranges::all_of(usages, [&](const Usage& it) {
      return amount_of(it, limit) == amount_of(usages[0], limit);
    });
  });
  auto usage = usages.begin();
  for (const VariantNeeds& variant : needs.variants) {
    std::string amounts = "unknown";
    if (variant.scope.is_measured()) {
      amounts = absl::StrJoin(limits, "; ", [&](std::string* text, const std::string& limit) {
        *text += AmountText(limit, amount_of(*usage, limit));
      });
      ++usage;
    }
    AppendRow(out, "  variant    ",
              absl::StrCat(VariantTitle(variant), ": ", amounts.empty() ? "as above" : amounts));
  }
}

void AppendWhy(std::string& out, std::string_view path, std::string_view name, const Why& why) {
  AppendRow(out, "", absl::StrCat(path, ": ", name));
  for (const std::string& step : why.steps) AppendRow(out, "  ", step);
  out += LocationText({}, path, why.location);
  for (const std::vector<std::string>& calls : why.paths)
    AppendRow(out, "    = reached from entry point ", absl::StrJoin(calls, " -> "));
  out += '\n';
}

std::string InstructionTripleText(const InstructionTriple& triple) {
  std::vector<std::string> parts = {Versions(triple.min_version, triple.max_version)};
  for (const auto& list : triple.capabilities) parts.push_back(Joined(list, " or "));
  for (const auto& list : triple.extensions) parts.push_back(Joined(list, " or "));
  parts.push_back(Implying(triple.implied));
  return Phrases(std::move(parts));
}

void AppendInstructions(std::string& out, const InstructionTriples& instructions) {
  constexpr size_t kOpcodeColumn = 28;
  std::vector<std::string> texts(instructions.distinct.size());
  std::ranges::transform(instructions.distinct, texts.begin(), InstructionTripleText);
  out += "  index  offset  opcode                      needs\n";
  size_t index = 0;
  for (const auto& [site, triple] : instructions.rows) {
    const std::string_view opcode = NameOf(site.opcode);
    absl::StrAppend(&out, absl::Dec(index++, absl::kSpacePad7),
                    absl::Dec(site.offset, absl::kSpacePad8), "  ", opcode,
                    std::string(kOpcodeColumn - std::min(opcode.size(), kOpcodeColumn - 1), ' '),
                    texts[triple], "\n");
  }
}

void AppendNeeds(std::string& out, const ModuleNeeds& needs) {
  AppendRow(out, "  declared   ",
            Phrases({Versions(needs.declared.version, kNoVersion),
                     absl::StrJoin(DeclaredNames(needs, Op::OpCapability), " "),
                     absl::StrJoin(DeclaredNames(needs, Op::OpExtension), " ")}));
  AppendRow(out, "  needed     ", TripleText(needs.selected));
  AppendRow(out, "  lowest     ",
            Phrases({Versions(needs.selected_lowest.version, kNoVersion),
                     Joined(needs.selected_lowest.extensions)}));
  AppendRow(out, "  missing    ", absl::StrJoin(needs.comparison.missing.List(), " "));
  AppendRow(out, "  undecided  ", absl::StrJoin(UndecidedNames(needs), " "));
  AppendRow(out, "  unneeded   ", absl::StrJoin(needs.comparison.unneeded.List(), " "));
}

void WriteModule(const NeedsRun& run, std::string_view path, const NeedsRun::Entry& entry,
                 std::ostream& out) {
  std::string head;
  AppendRow(head, "", path);
  AppendNeeds(head, *entry.needs);
  AppendConstants(head, *entry.needs);
  out << head;
  WriteEntryPoints(entry, out);
  std::string tail;
  AppendLibrary(tail, entry);
  if (ShowsVariants(*entry.needs)) AppendVariants(tail, *entry.needs);
  if (run.per_op) AppendInstructions(tail, entry.needs->instructions);
  out << tail << '\n';
}

}  // namespace

std::string TripleText(const Triple& triple) {
  return Phrases({Versions(triple.version, triple.max_version), Joined(triple.capabilities),
                  Joined(triple.extensions), Implying(triple.implied)});
}

void WriteNeedsText(const NeedsRun& run, std::ostream& out) {
  bool is_silent = true;
  for (size_t i = 0; i < run.modules.size(); ++i) {
    const ModuleResult& module = run.modules[i];
    const NeedsRun::Entry& entry = run.entries[i];
    std::string text = FindingsText({}, module);
    for (const Why& why : entry.why) AppendWhy(text, module.path, run.why_name, why);
    is_silent &= text.empty();
    out << text;
    if (entry.needs && run.why_name.empty()) WriteModule(run, module.path, entry, out);
  }
  if (is_silent && !run.why_name.empty()) out << "No module needs " << run.why_name << ".\n";
}

}  // namespace spvfit
