#include "tools/cli/reference_commands.h"

#include <span>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/builtin/builtin.h"
#include "profiles/builtin/builtin_fleets.h"
#include "profiles/compare/intersect.h"
#include "profiles/fleet/find.h"
#include "profiles/mlir/writer.h"
#include "profiles/yaml/writer.h"
#include "rules/judge/registry.h"
#include "spvfit/report/profile_report.h"
#include "spvfit/report/rule_report.h"

namespace spvfit {
namespace {

ExitStatus List() {
  std::vector<Profile> profiles;
  for (const BuiltinProfile& builtin : BuiltinProfiles()) {
    auto profile = LoadProfile(std::string(builtin.name));
    if (!profile.ok()) return Fail(profile.status());
    profiles.push_back(*std::move(profile));
  }
  return Print(ProfileListText(profiles));
}

ExitStatus Find(std::span<const std::string> words) {
  const auto found = FindDevices(words);
  if (!found.ok()) return Fail(found.status());
  if (found->empty()) {
    Warn(absl::StrCat("no device in the built-in fleets matches '", absl::StrJoin(words, " "),
                      "'; try its model number or its GPU"));
    return ExitStatus::kFindings;
  }
  return Print([&](std::ostream& out, std::ostream& aside) {
    out << FoundDevicesText(*found);
    aside << "From " << kFleetCredit << ".\n";
  });
}

ExitStatus ShowForMlir(const Target& target) {
  const auto attribute = MlirTargetEnv(target);
  if (!attribute.ok()) return Fail(attribute.status());
  return Print([&](std::ostream& out, std::ostream& aside) {
    aside << attribute->remarks;
    out << attribute->text;
  });
}

}  // namespace

ExitStatus Run(const ProfileCommand& command) {
  if (command.action == ProfileCommand::kList) return List();
  if (command.action == ProfileCommand::kFind) return Find(command.words);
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

ExitStatus Run(const ExplainCommand& command) {
  if (!command.rule) return Print(RuleListText(AllRules()));
  const auto rule = FindRule(*command.rule);
  return rule.ok() ? Print(RulePage(**rule)) : Fail(rule.status());
}

}  // namespace spvfit
