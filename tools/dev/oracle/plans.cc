#include "tools/dev/oracle/plans.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <random>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/substitute.h"
#include "rules/judge/check.h"
#include "rules/views/enable/obstacles.h"
#include "rules/views/enable/plan.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using Strings = std::vector<std::string>;
using Shaders = std::vector<const Shader*>;

constexpr int kGroups = 200;
constexpr int kVersions = 5;

// The shaders within a version's reach, by what they declare, so that rare needs are drawn as often
// as common ones.
std::vector<Shaders> KindsAt(std::span<const Shader* const> shaders, int api_minor) {
  const Target fullest = FullestDevice(api_minor);
  std::map<std::vector<std::string_view>, Shaders> by_names;
  for (const Shader* it : shaders) {
    if (std::ranges::none_of(KeepObstacles(Check(it->needs, {&fullest, 1}).findings),
                             &Finding::is_error))
      by_names[it->needs.declared.List()].push_back(it);
  }
  std::vector<Shaders> kinds;
  kinds.reserve(by_names.size());
  for (auto& [names, some] : by_names) kinds.push_back(std::move(some));
  return kinds;
}

std::string EnabledBy(const DevicePlan& plan) {
  Strings names;
  for (const auto& it : plan.device_extensions) names.emplace_back(NameOf(it.extension));
  for (const auto& it : plan.features) names.emplace_back(it.slot.member);
  return absl::StrJoin(names, ",");
}

Strings Joined(Strings command, const Shaders& group) {
  for (const Shader* it : group) command.push_back(it->binary_path);
  return command;
}

void AskLayers(int number, const Shaders& group, int api_minor, const PlanTools& tools,
               std::vector<Complaint>& complaints) {
  std::vector<const ModuleNeeds*> needs;
  for (const Shader* it : group) needs.push_back(&it->needs);
  const std::string api = absl::StrCat("1.", api_minor);
  const ProcessResult result = RunProcess(Joined(
      {tools.oracle, "--api", api, "--only", EnabledBy(PlanDevice(needs, api_minor))}, group));
  const Strings answers = absl::StrSplit(result.out, '\n', absl::SkipEmpty());
  if (answers.size() != group.size()) throw std::runtime_error("the oracle failed: " + result.err);
  for (size_t i = 0; i < group.size(); ++i) {
    const Strings cells = absl::StrSplit(answers[i], '\t');
    if (cells.at(1) != "OK")
      complaints.push_back({absl::StrCat(cells.at(1), " ", cells.at(2)),
                            absl::StrCat(group[i]->name, " in group ", number)});
  }
}

}  // namespace

std::vector<Complaint> TryPlans(std::span<const Shader* const> shaders, const PlanTools& tools) {
  std::vector<std::vector<Shaders>> kinds;
  kinds.reserve(kVersions);
  for (int api_minor = 0; api_minor < kVersions; ++api_minor)
    kinds.push_back(KindsAt(shaders, api_minor));
  std::mt19937 random(1);
  const auto any_of = [&](const auto& list) -> const auto& { return list[random() % list.size()]; };

  std::vector<Complaint> complaints;
  std::string program = "#include \"create_devices.inc\"\n";
  std::string calls;
  for (int number = 0; number < kGroups; ++number) {
    const int api_minor = number % kVersions;
    Shaders group(2 + (random() % 4));
    for (const Shader*& it : group) it = any_of(any_of(kinds[api_minor]));
    AskLayers(number, group, api_minor, tools, complaints);
    const ProcessResult header = RunProcess(Joined(
        {tools.spvfit, "enable", "--isolated", "--format=c", absl::StrCat("--api=1.", api_minor)},
        group));
    if (header.status != 0) throw std::runtime_error("no plan: " + header.err);
    absl::SubstituteAndAppend(&program, R"(namespace group$0 {
#define SPVFIT_GROUP $0
#define SPVFIT_API_MINOR $1
$2#include "create_devices.inc"
#undef SPVFIT_GROUP
#undef SPVFIT_API_MINOR
#undef SPVFIT_ENABLE_H
}
)",
                              number, api_minor, header.out);
    absl::StrAppend(&calls, "  group", number, "::Create();\n");
  }
  const Scratch scratch;
  const ProcessResult created = RunProcess(
      {tools.run_on_lavapipe,
       scratch.Write("devices.cc", absl::StrCat(program, "int main() {\n", calls, "}\n"))});
  if (created.status != 0) throw std::runtime_error("creating devices failed: " + created.err);
  const Strings refusals = absl::StrSplit(created.out, '\n', absl::SkipEmpty());
  std::cout << '\n'
            << kGroups << " devices created from plans, with " << refusals.size()
            << " complaints\n";
  for (const std::string& line : refusals) complaints.push_back({"creating a device", line});
  return complaints;
}

}  // namespace spvfit
