#include "spvfit/report/wording.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "rules/findings/rule.h"
#include "support/files/paths.h"
#include "support/text/text.h"

namespace spvfit {

namespace {

// More would fill a screen, and GitHub cuts a long annotation short.
constexpr size_t kMostNamedModules = 50;

// Not yet Printable.
std::string Headline(const ReportContext& context, const Entry& entry) {
  return absl::StrCat(entry.finding->message, " [", entry.finding->subject, "; ", OwnerOf(entry),
                      entry.targets.empty() ? "" : " on ",
                      Listed(TargetNames(context, entry), "and"), "]");
}

}  // namespace

std::string AFew(std::span<const std::string_view> names, size_t most) {
  if (names.size() <= most) return Listed(names, "and");
  return absl::StrCat(absl::StrJoin(names.first(most), ", "), " and ", Grouped(names.size() - most),
                      " more");
}

std::vector<std::string_view> TargetNames(const ReportContext& context, const Entry& entry) {
  std::vector<std::string_view> names;
  names.reserve(entry.targets.size());
  for (const size_t target : entry.targets) names.push_back(context.targets[target].name());
  return names;
}

std::vector<std::string_view> ModulePaths(const Entry& entry) {
  std::vector<std::string_view> paths;
  paths.reserve(entry.modules.size());
  for (const ModuleResult* module : entry.modules) paths.push_back(module->path);
  return paths;
}

std::vector<std::string_view> OwnersOf(const Entry& entry) {
  if (entry.modules.size() == 1 && entry.conditions.empty()) return {entry.module().path};
  std::vector<std::string_view> owners;
  for (const ModuleResult* module : entry.modules) {
    const std::string& owner =
        module->origin.permutation.empty() ? module->path : module->origin.file;
    if (owners.empty() || owners.back() != owner) owners.emplace_back(owner);
  }
  return owners;
}

std::string OwnerOf(const Entry& entry) {
  const std::vector<std::string_view> owners = OwnersOf(entry);
  return owners.size() == 1 ? std::string(owners.front())
                            : Counted(entry.modules.size(), NounOf(entry.module()));
}

std::string_view NounOf(const ModuleResult& result) {
  if (!result.kind) return "module";
  return result.kind == GroupKind::kPipeline ? "pipeline" : "link";
}

std::string PlaceOf(std::string_view module, const Location& location) {
  if (location.line != 0)
    return absl::StrCat(location.file.empty() ? module : location.file, ":", location.line);
  return location.offset ? absl::StrCat(module, ", byte ", *location.offset) : std::string(module);
}

std::vector<std::string> SideRemarks(const ModuleResult& group, const Finding& finding) {
  std::vector<std::string> remarks;
  for (const FindingSide& side : finding.sides) {
    if (!side.what.empty())
      remarks.push_back(Printable(
          absl::StrCat(side.what, ": ", PlaceOf(group.MemberOf(side).path, side.location))));
  }
  return remarks;
}

std::string CheckoutPath(std::string_view path) {
  static const std::string kHere = JoinPath(AbsolutePath("."), "");
  const std::string normal = NormalPath(std::string(path));
  return normal.starts_with(kHere) ? normal.substr(kHere.size()) : normal;
}

std::string ConciseLine(const ReportContext& context, const ModuleResult& module,
                        const Finding& finding) {
  return ConciseLine(context, Alone(module, finding));
}

std::string ConciseLine(const ReportContext& context, const Entry& entry) {
  const Finding& finding = *entry.finding;
  std::string line(FileOf(entry.owner().origin, finding.location));
  if (finding.location.line != 0) absl::StrAppend(&line, ":", finding.location.line);
  absl::StrAppend(&line, ": ", NameOf(finding.severity), "[", finding.rule->name,
                  "]: ", Headline(context, entry));
  return Printable(line);
}

std::vector<std::string> Remarks(const Finding& finding) {
  std::vector<std::string> remarks;
  const auto add = [&](std::string_view label, std::string_view text) {
    if (!text.empty()) remarks.push_back(absl::StrCat(label, Printable(text)));
  };
  add("with ", absl::StrJoin(finding.variants, "; "));
  for (const std::string& note : finding.notes) add("", note);
  add("", finding.vuid);
  add("help: ", finding.help);
  add("waived: ", finding.waiver);
  return remarks;
}

std::vector<std::string> Remarks(const Entry& entry, bool in_full) {
  std::vector<std::string> remarks = Remarks(*entry.finding);
  if (!entry.conditions.empty())
    remarks.insert(remarks.begin(), "with " + Printable(absl::StrJoin(entry.conditions, "; ")));
  if (const std::vector<std::string_view> owners = OwnersOf(entry); owners.size() > 1)
    remarks.push_back("in " + Printable(AFew(owners, in_full ? owners.size() : kMostNamedModules)));
  return remarks;
}

std::string PrintableCode(std::string_view code) {
  return Printable(absl::StrReplaceAll(code, {{"\t", "    "}}));
}

std::string FullMessage(const ReportContext& context, const Entry& entry) {
  std::string text = Printable(Headline(context, entry));
  for (const std::string& remark : SideRemarks(entry.module(), *entry.finding))
    absl::StrAppend(&text, "\n", remark);
  for (const std::string& remark : Remarks(entry, /*in_full=*/false))
    absl::StrAppend(&text, "\n", remark);
  return text;
}

}  // namespace spvfit
