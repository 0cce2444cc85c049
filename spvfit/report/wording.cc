#include "spvfit/report/wording.h"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "rules/findings/rule.h"
#include "support/text/text.h"

namespace spvfit {

std::vector<const ModuleResult*> ResultsOf(const CheckRun& run) {
  std::vector<const ModuleResult*> results;
  results.reserve(run.modules.size() + 1);
  for (const ModuleResult& module : run.modules) results.push_back(&module);
  if (run.configuration) results.push_back(&*run.configuration);
  return results;
}

std::string AFew(std::span<const std::string_view> names) {
  constexpr size_t kFew = 3;
  if (names.size() <= kFew) return Listed(names, "and");
  return absl::StrCat(absl::StrJoin(names.first(kFew), ", "), " and ", Grouped(names.size() - kFew),
                      " more");
}

SharedFinding Alone(const Finding& finding) {
  return {&finding, finding.target ? std::vector{*finding.target} : std::vector<size_t>()};
}

std::vector<SharedFinding> MergeTargets(const Findings& findings) {
  const auto key = [](const Finding& it) {
    return std::tie(it.rule, it.severity, it.subject, it.message, it.notes, it.help, it.variants,
                    it.waiver);
  };
  absl::flat_hash_map<decltype(key(Finding())), size_t> positions;
  std::vector<SharedFinding> merged;
  for (const Finding& finding : findings) {
    const size_t position = finding.target
                                ? positions.try_emplace(key(finding), merged.size()).first->second
                                : merged.size();
    if (position == merged.size()) {
      merged.push_back(Alone(finding));
    } else if (merged[position].targets.back() != *finding.target) {
      merged[position].targets.push_back(*finding.target);
    }
  }
  std::ranges::stable_sort(merged, {},
                           [](const SharedFinding& it) { return it.finding->severity; });
  return merged;
}

std::vector<std::string_view> TargetNames(const ReportContext& context,
                                          const SharedFinding& shared) {
  std::vector<std::string_view> names;
  names.reserve(shared.targets.size());
  for (const size_t target : shared.targets) names.push_back(context.targets[target].name());
  return names;
}

std::string CheckoutPath(std::string_view path) {
  static const std::string kHere = [] {
    std::error_code removed;
    return (std::filesystem::current_path(removed) / "").string();
  }();
  const std::string normal = std::filesystem::path(path).lexically_normal();
  return normal.starts_with(kHere) ? normal.substr(kHere.size()) : normal;
}

std::string Headline(const ReportContext& context, std::string_view path,
                     const SharedFinding& shared) {
  return absl::StrCat(shared.finding->message, " [", shared.finding->subject, "; ", path,
                      shared.targets.empty() ? "" : " on ",
                      Listed(TargetNames(context, shared), "and"), "]");
}

std::string ConciseLine(const ReportContext& context, const ModuleResult& module,
                        const Finding& finding) {
  std::string line(FileOf(module.origin, finding.location));
  if (finding.location.line != 0) absl::StrAppend(&line, ":", finding.location.line);
  absl::StrAppend(&line, ": ", NameOf(finding.severity), "[", finding.rule->name,
                  "]: ", Headline(context, module.path, Alone(finding)));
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

std::string PrintableCode(std::string_view code) {
  return Printable(absl::StrReplaceAll(code, {{"\t", "    "}}));
}

std::string FullMessage(const ReportContext& context, std::string_view path,
                        const SharedFinding& shared) {
  std::string text = Printable(Headline(context, path, shared));
  for (const std::string& remark : Remarks(*shared.finding)) absl::StrAppend(&text, "\n", remark);
  return text;
}

}  // namespace spvfit
