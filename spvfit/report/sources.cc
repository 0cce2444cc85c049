#include "spvfit/report/sources.h"

#include <map>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::string Sentence(UncheckedSource::Reason reason, size_t count) {
  const std::string sources = Counted(count, "source");
  switch (reason) {
    case UncheckedSource::kBesideBinary:
      return absl::StrCat("Not checked: ", sources, " beside a binary, which is what ships");
    case UncheckedSource::kNoCompiler:
      return absl::StrCat("Not checked: ", sources, " in HLSL, Slang or WGSL with no `command`");
    case UncheckedSource::kNoStage:
      return absl::StrCat("Not checked: ", sources,
                          " with no #version, or no stage in a suffix or a pragma");
    case UncheckedSource::kNotFixable:
      return absl::StrCat("Left alone: ", sources, ", since `fix` rewrites only SPIR-V");
  }
  return "";
}

}  // namespace

std::string ChosenTargetsText(const RunResult& run) {
  std::map<std::string_view, size_t> counts;
  for (const ModuleResult& module : run.modules) {
    if (module.origin.is_target_chosen) ++counts[module.origin.target];
  }
  if (counts.empty()) return "";
  std::vector<std::string> items;
  items.reserve(counts.size());
  for (const auto& [target, count] : counts) {
    items.push_back(
        absl::StrCat(target, counts.size() > 1 ? absl::StrCat(" (", Grouped(count), ")") : ""));
  }
  return absl::StrCat(
      "Compiled for the lowest target that suits each source: ", absl::StrJoin(items, ", "), ".\n");
}

std::string UncheckedText(const RunResult& run) {
  std::map<UncheckedSource::Reason, std::vector<std::string_view>> paths;
  for (const UncheckedSource& source : run.unchecked) paths[source.reason].push_back(source.path);
  std::string text;
  for (const auto& [reason, those] : paths) {
    absl::StrAppend(&text, Sentence(reason, those.size()), those.size() > 1 ? " (such as " : " (",
                    Printable(those.front()), ").\n");
  }
  return text;
}

}  // namespace spvfit
