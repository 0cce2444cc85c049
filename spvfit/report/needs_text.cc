#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/solve/per_instruction.h"
#include "spvfit/report/needs_report.h"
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

std::string TripleText(const Triple& triple) {
  return Phrases({Versions(triple.version, triple.max_version), Joined(triple.capabilities),
                  Joined(triple.extensions), Implying(triple.implied)});
}

void AppendRow(std::string& out, std::string_view label, std::string_view text) {
  if (!text.empty()) absl::StrAppend(&out, label, Printable(text), "\n");
}

void AppendEntryPoints(std::string& out, const NeedsReport& report) {
  const std::vector<Triple> triples = report.analysis->EntryPointTriples();
  for (size_t i = 0; i < report.usages.size(); ++i) {
    const EntryPoint& entry_point = *report.analysis->entry_points[i];
    AppendRow(out, "  entry point ",
              absl::StrCat(entry_point.name, " (",
                           NameOf(OperandKind::kExecutionModel, entry_point.model), ")"));
    AppendRow(out, "    needed   ", TripleText(triples[i]));
    for (const auto& [limit, amount] : report.usages[i]) {
      if (amount != 0)
        AppendRow(out, "    uses     ",
                  absl::StrCat(limit, " ", amount ? Grouped(*amount) : "unknown"));
    }
  }
}

std::string WhyText(const NeedsReport& report) {
  std::string out;
  for (const Why& why : report.why) {
    AppendRow(out, "", absl::StrCat(report.path, ": ", report.why_name));
    for (const std::string& step : why.steps) AppendRow(out, "  ", step);
    out += LocationText({}, report.path, why.location);
    for (const std::vector<std::string>& path : why.paths)
      AppendRow(out, "    = reached from entry point ", absl::StrJoin(path, " -> "));
    out += '\n';
  }
  return out;
}

void AppendInstruction(std::string& out, const Module& module, const InstructionTriple& triple) {
  std::vector<std::string> parts = {Versions(triple.min_version, triple.max_version)};
  for (const auto& list : triple.capabilities) parts.push_back(Joined(list, " or "));
  for (const auto& list : triple.extensions) parts.push_back(Joined(list, " or "));
  parts.push_back(Implying(triple.implied));
  constexpr size_t kOpcodeColumn = 28;
  const std::string_view opcode = NameOf(triple.instruction.opcode());
  absl::StrAppend(&out, absl::Dec(triple.index, absl::kSpacePad7),
                  absl::Dec(module.ByteOffset(triple.instruction), absl::kSpacePad8), "  ", opcode,
                  std::string(kOpcodeColumn - std::min(opcode.size(), kOpcodeColumn - 1), ' '),
                  Phrases(std::move(parts)), "\n");
}

}  // namespace

std::string NeedsLine(const NeedsReport& report) {
  if (report.analysis == nullptr) return "";
  return Printable(absl::StrCat(report.path, ": ", TripleText(report.analysis->selected))) + "\n";
}

std::string NeedsText(const NeedsReport& report) {
  std::string out = FindingsText({}, report.path, report.findings);
  if (report.analysis == nullptr) return out;
  if (!report.why_name.empty()) return out + WhyText(report);
  const Analysis& analysis = *report.analysis;
  const Module& module = analysis.module;
  const Lowest lowest =
      ResolveLowest(analysis.selected_needs, analysis.declared, analysis.selected);
  AppendRow(out, "", report.path);
  AppendRow(out, "  declared   ",
            Phrases({Versions(module.version(), kNoVersion),
                     absl::StrJoin(DeclaredCapabilityNames(module), " "),
                     absl::StrJoin(DeclaredExtensionNames(module), " ")}));
  AppendRow(out, "  needed     ", TripleText(analysis.selected));
  AppendRow(out, "  lowest     ",
            Phrases({Versions(lowest.version, kNoVersion), Joined(lowest.extensions)}));
  AppendRow(out, "  missing    ", absl::StrJoin(analysis.comparison.missing.List(), " "));
  AppendRow(out, "  undecided  ", absl::StrJoin(UndecidedNames(analysis), " "));
  AppendRow(out, "  unneeded   ", absl::StrJoin(analysis.comparison.unneeded.List(), " "));
  AppendEntryPoints(out, report);
  if (report.per_op) {
    out += "  index  offset  opcode                      needs\n";
    ForEachInstructionTriple(
        analysis, [&](const InstructionTriple& triple) { AppendInstruction(out, module, triple); });
  }
  return out + "\n";
}

}  // namespace spvfit
