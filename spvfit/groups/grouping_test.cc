#include "spvfit/groups/grouping.h"

#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "gmock/gmock.h"

namespace spvfit {
namespace {

using testing::ElementsAre;

TEST(Pattern, CapturesTheLongestName) {
  EXPECT_EQ(MatchPattern("s/{name}.vert", "s/a.b.vert"), "a.b");
  EXPECT_EQ(MatchPattern("**/{name}.vert", "x/y/a.vert"), "x/y/a");
  EXPECT_EQ(MatchPattern("s/{name}/{name}.frag", "s/a*/a*.frag"), "a*");
  EXPECT_EQ(MatchPattern("s/{name}/{name}.frag", "s/a*/ab.frag"), std::nullopt);
  EXPECT_EQ(MatchPattern("s/{name}_*.frag", "s/sky_low.frag"), "sky");
  EXPECT_EQ(MatchPattern("s/{name}.vert", "s/.vert"), std::nullopt);
  EXPECT_EQ(MatchPattern("s/{name}.vert", "s/a.vert.spv"), std::nullopt);
  EXPECT_EQ(MatchPattern("s/*.vert", "s/a.vert"), "");
}

Groupable File(const std::string& path) { return {path, {path}}; }

Groupable Permutation(const std::string& path, const Macros& macros) {
  const std::string name = absl::StrCat(path, "#", NameOfPermutation(macros));
  return {name, {path, name}, macros};
}

// Each group's members, and then each gap.
std::vector<std::string> Pipelines(const std::vector<std::vector<std::string>>& entries,
                                   const std::vector<Groupable>& modules) {
  GroupingEntries all;
  for (const std::vector<std::string>& patterns : entries)
    all.groups.push_back({GroupKind::kPipeline, patterns, 1});
  const absl::StatusOr<Grouping> grouping = GroupModules(all, modules);
  if (!grouping.ok()) return {std::string(grouping.status().message())};
  std::vector<std::string> lines;
  lines.reserve(grouping->groups.size());
  for (const Group& group : grouping->groups) {
    lines.push_back(
        absl::StrJoin(group.members, " ", [&](std::string* out, const Group::Member& it) {
          absl::StrAppend(out, modules[it.module].name, it.entry_point.empty() ? "" : ":",
                          it.entry_point);
        }));
  }
  for (const Gap& gap : grouping->gaps)
    lines.push_back(absl::StrCat(gap.is_partial ? "warning: " : "error: ", gap.message));
  return lines;
}

TEST(Grouping, PairsByNameAndForEachMatch) {
  const std::vector modules = {File("a.frag"), File("a.vert"), File("b[1].vert"),
                               File("post/x.frag"), File("post/y.frag")};
  EXPECT_THAT(
      Pipelines({{"{name}.vert", "{name}.frag"}, {"b[1].vert", "post"}, {"a.frag", "a.vert"}},
                modules),
      ElementsAre("a.vert a.frag", "b[1].vert post/x.frag", "b[1].vert post/y.frag"));
  EXPECT_THAT(
      Pipelines({{"{name}.vert", "{name}.frag"}}, modules),
      ElementsAre("a.vert a.frag",
                  "warning: b[1].vert and 2 other modules have no partner of the same {name}"));
  EXPECT_THAT(Pipelines({{"a.vert#one", "a.vert#two"}}, modules),
              ElementsAre("a.vert:one a.vert:two"));
  EXPECT_THAT(Pipelines({{"a.vert", "c.frag"}, {"{name}.vert", "post/{name}.frag"}, {"a.vert#Q=1"}},
                        modules),
              ElementsAre("error: the pattern c.frag matches no module",
                          "error: no {name} suits all of {name}.vert and post/{name}.frag",
                          "error: the pattern a.vert#Q=1 matches no module"));
}

TEST(Grouping, PairsPermutationsWhoseSharedMacrosAgree) {
  const std::vector modules = {Permutation("v", {{"Q", "0"}}),
                               Permutation("v", {{"Q", "1"}}),
                               Permutation("f", {{"Q", "0"}, {"F", "1"}}),
                               Permutation("f", {{"Q", "0"}, {"F", std::nullopt}}),
                               Permutation("f", {{"Q", "1"}, {"F", "1"}}),
                               Permutation("f", {{"Q", "2"}, {"F", "1"}})};
  EXPECT_THAT(Pipelines({{"v", "f"}}, modules),
              ElementsAre("v#Q=0 f#Q=0,F=1", "v#Q=0 f#Q=0", "v#Q=1 f#Q=1,F=1",
                          "warning: f#Q=2,F=1 has no partner whose macros agree with its own"));
  EXPECT_THAT(Pipelines({{"v#Q=1", "f"}}, modules), ElementsAre("v#Q=1 f#Q=1,F=1"));
  EXPECT_THAT(Pipelines({{"v#Q=1", "f#Q=0"}}, modules),
              ElementsAre("error: v#Q=1 has no partner whose macros agree with its own"));
}

TEST(Grouping, RefusesTooManyGroups) {
  std::vector<Groupable> modules = {File("c")};
  for (size_t i = 0; i < 1100; ++i)
    modules.push_back(File(absl::StrCat(i < 1000 ? "a/" : "b/", i)));
  EXPECT_EQ(Pipelines({{"a", "b"}}, modules).size(), kMaxGroups);
  EXPECT_THAT(Pipelines({{"c"}, {"a", "b"}}, modules),
              ElementsAre("[a, b] makes the pipelines and links more than 100,000"));
  EXPECT_THAT(Pipelines({{"a", "a", "a", "a"}}, modules),
              ElementsAre("[a, a, a, a] makes the pipelines and links more than 100,000"));
}

TEST(Grouping, TakesPartnersAndAlternativesButNotThePartnersOwn) {
  const std::vector modules = {File("v"), File("w"),    File("f"),
                               File("g"), File("fast"), File("slow")};
  const GroupingEntries entries = {
      .groups = {{GroupKind::kPipeline, {"v", "[fg]"}}, {GroupKind::kPipeline, {"w", "slow"}}},
      .alternatives = {{"blur", {"fast", "slow"}}}};
  const Grouping grouping = GroupModules(entries, modules).value();
  EXPECT_THAT(WithCompanions(grouping, {false, false, true, false, false, false}),
              ElementsAre(true, false, true, false, false, false));
  EXPECT_THAT(WithCompanions(grouping, {false, false, false, false, true, false}),
              ElementsAre(false, true, false, false, true, true));
}

TEST(Grouping, KeepsTheCommasOfAPermutation) {
  EXPECT_THAT(ParseGroupOption(GroupKind::kPipeline, "./a.vert#Q=1,F=2,b.frag#Q=1")->typed,
              ElementsAre("./a.vert#Q=1,F=2", "b.frag#Q=1"));
  EXPECT_EQ(ParseGroupOption(GroupKind::kLink, "a,").status().message(),
            "--link a,: a module's name is empty");
}

}  // namespace

}  // namespace spvfit
