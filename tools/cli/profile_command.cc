#include "tools/cli/profile_command.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "profiles/builtin/builtin.h"
#include "profiles/compare/diff.h"
#include "profiles/compare/intersect.h"
#include "profiles/yaml/writer.h"
#include "spvfit/report/mlir.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Row = std::vector<std::string>;

// Rows of equal length, in columns. A very long cell moves only its own row's later cells.
std::string Columns(std::vector<Row> rows) {
  constexpr size_t kWidest = 56;
  std::vector<size_t> widths(rows.front().size());
  for (Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      row[i] = Printable(row[i]);
      if (row[i].size() <= kWidest) widths[i] = std::max(widths[i], row[i].size());
    }
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i)
      absl::StrAppend(&line, row[i],
                      std::string(widths[i] - std::min(widths[i], row[i].size()) + 2, ' '));
    absl::StrAppend(&text, absl::StripTrailingAsciiWhitespace(line), "\n");
  }
  return text;
}

ExitStatus List() {
  std::vector<Row> rows;
  for (const BuiltinProfile& builtin : BuiltinProfiles()) {
    const auto profile = LoadProfile(std::string(builtin.name));
    if (!profile.ok()) return Fail(profile.status());
    rows.push_back({std::string(builtin.name), profile->description});
  }
  std::ranges::sort(rows);
  return Print(Columns(std::move(rows)));
}

std::string DiffText(const Target& left, const Target& right) {
  std::vector<Row> rows = {{"", "", left.name(), right.name()}};
  for (const Difference& it : Diff(left, right))
    rows.push_back({std::string(it.kind), it.name, it.left, it.right});
  if (rows.size() > 1) return Columns(std::move(rows));
  return Printable(absl::StrCat(left.name(), " and ", right.name(), " offer the same")) + "\n";
}

ExitStatus ShowForMlir(const Target& target) {
  const auto attribute = MlirTargetEnv(target);
  if (!attribute.ok()) return Fail(attribute.status());
  PrintAside(attribute->remarks);
  return Print(attribute->text);
}

}  // namespace

ExitStatus Run(const ProfileCommand& command) {
  if (command.action == ProfileCommand::kList) return List();
  std::vector<Target> targets;
  for (const std::string& reference : command.profiles) {
    auto profile = LoadProfile(reference, "", command.kind);
    if (!profile.ok()) return Fail(profile.status());
    targets.emplace_back(std::move(*profile));
  }
  if (command.format == "mlir") return ShowForMlir(targets[0]);
  if (command.action == ProfileCommand::kShow) return Print(ToFullYaml(targets[0]));
  if (command.action == ProfileCommand::kImport) return Print(ToYaml(targets[0].profile()));
  if (command.action == ProfileCommand::kDiff) return Print(DiffText(targets[0], targets[1]));
  const auto common = Intersect(targets);
  return common.ok() ? Print(ToYaml(*common)) : Fail(common.status());
}

}  // namespace spvfit
