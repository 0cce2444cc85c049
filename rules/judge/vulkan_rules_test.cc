// Accounts for every rule on running SPIR-V and on creating pipelines in Vulkan-Headers'
// validusage.json, and for every feature, property and limit in its vk.xml.
#include <algorithm>
#include <filesystem>
#include <map>
#include <regex>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "gtest/gtest.h"
#include "profiles/vulkan/required_limits.h"
#include "tools/dev/testing/scratch.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

constexpr std::string_view kRuntime = "VUID-RuntimeSpirv-";
constexpr std::string_view kDecidable = "module+device";

// The file has one key on each line, and parsing all of it would take far longer.
std::set<std::string> ReadRegistry() {
  std::set<std::string> vuids;
  const std::string text = Contents("external/spvfit_deps/registry/validusage.json");
  for (std::string_view line : absl::StrSplit(text, '\n')) {
    line = absl::StripLeadingAsciiWhitespace(line);
    if (absl::ConsumePrefix(&line, R"("vuid": ")")) vuids.emplace(line.substr(0, line.find('"')));
  }
  return vuids;
}

// The other columns of each row, by its first.
std::map<std::string, std::vector<std::string>> ReadTable(const std::string& path) {
  std::map<std::string, std::vector<std::string>> rows;
  const std::string text = Contents(path);
  for (const std::string_view line : absl::StrSplit(text, '\n', absl::SkipEmpty())) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string> cells = absl::StrSplit(line, '\t');
    EXPECT_TRUE(rows.try_emplace(cells.front(), cells.begin() + 1, cells.end()).second)
        << "twice in " << path << ": " << line;
  }
  return rows;
}

// Things to account for, each with the texts that a table's patterns are looked for in.
using Spellings = std::map<std::string, std::vector<std::string>>;

// By member. The file has one on each line.
Spellings ReadMembers() {
  const std::regex opening(
      R"re(category="struct" name="VkPhysicalDevice(\w*(Features|Properties|Limits)\w*)"[^/]*$)re");
  const std::string text = Contents("external/spvfit_deps/registry/vk.xml");
  Spellings members;
  std::string structure;
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(text, '\n'))) {
    if (absl::StrContains(line, "<type category=")) {
      std::smatch match;
      const bool opens =
          absl::StrContains(line, "VkPhysicalDevice") && std::regex_search(line, match, opening);
      structure = opens ? match.str(1) : "";
    }
    if (structure.empty() || !absl::StrContains(line, "<member")) continue;
    const size_t start = line.find("<name>") + std::string_view("<name>").size();
    const std::string name = line.substr(start, line.find('<', start) - start);
    if (name != "sType" && name != "pNext")
      members[name].push_back(absl::StrCat(structure, "::", name));
  }
  return members;
}

// Fails for each thing that no row of a table of patterns explains, and for each idle row. Returns
// the manual's table.
std::string Explain(Spellings left, size_t cited, const std::string& path) {
  std::string manual =
      absl::StrCat("| Count | Judged | How, or why not |\n|--:|---|---|\n| ", cited,
                   " | Yes | A test's finding names it, or it enables a capability. |\n");
  const std::string text = Contents(path);
  for (const std::string_view line : absl::StrSplit(text, '\n', absl::SkipEmpty())) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string> cells = absl::StrSplit(line, '\t');
    const std::regex pattern(cells.at(0));
    const size_t count = std::erase_if(left, [&](const auto& thing) {
      return std::ranges::any_of(
          thing.second, [&](const std::string& it) { return std::regex_search(it, pattern); });
    });
    EXPECT_NE(count, 0) << path << " has no use for " << cells.at(0);
    absl::StrAppend(&manual, "| ", count, " | ", cells.at(1) == "judged" ? "Yes" : "No", " | ",
                    cells.at(2), " |\n");
  }
  for (const auto& [name, spellings] : left)
    ADD_FAILURE() << path << " lacks " << spellings.front();
  return manual;
}

// A case in testdata/lint, with what its snapshot says that checking it gives.
struct CheckedCase {
  std::string file;
  std::string name;
  // From `; near-miss:` lines: the rules that the case comes close to breaking.
  std::vector<std::string> near_misses;
  // From `; breaks:` lines: the rules whose errors SPIRV-Tools gives without their VUID.
  std::vector<std::string> breaks;
  // Those that its findings cite.
  std::set<std::string> vuids;
  // Likewise, without any axis.
  std::set<std::string> subjects;
  bool is_invalid = false;
  bool fits_a_profile = false;

  bool Breaks(const std::string& vuid) const {
    return vuids.contains(vuid) || (is_invalid && std::ranges::count(breaks, vuid) != 0);
  }
};

void ReadResult(std::string_view line, CheckedCase& checked) {
  checked.is_invalid |= absl::StrContains(line, " error invalid-");
  if (const size_t start = line.find(" [");
      start != std::string_view::npos && !line.starts_with("    ")) {
    const std::string_view rest = line.substr(start + 2);
    checked.subjects.emplace(rest.substr(0, rest.find_first_of("[]")));
  }
  if (absl::ConsumePrefix(&line, "    vuid: ")) checked.vuids.emplace(line);
  if (absl::ConsumePrefix(&line, "  verdicts: "))
    checked.fits_a_profile = std::set<std::string>(absl::StrSplit(line, ", ")).contains("fits");
}

std::vector<CheckedCase> ReadCases() {
  std::vector<CheckedCase> cases;
  for (std::filesystem::path path : std::filesystem::directory_iterator("testdata/lint")) {
    if (path.extension() != ".spvasm") continue;
    const std::vector<Fixture> fixtures = ReadFixtures(path);
    const std::string snapshot = Contents(path.replace_extension(".snap"));
    size_t next = 0;
    for (const std::string_view line : absl::StrSplit(snapshot, '\n', absl::SkipEmpty())) {
      if (line.starts_with(' ')) {
        ReadResult(line, cases.back());
        continue;
      }
      const Fixture& fixture = fixtures.at(next++);
      EXPECT_EQ(fixture.name, line) << path << " is stale";
      cases.push_back({.file = path.stem(),
                       .name = fixture.name,
                       .near_misses = fixture.Values("near-miss"),
                       .breaks = fixture.Values("breaks")});
    }
  }
  return cases;
}

class VulkanRules : public testing::Test {
 protected:
  bool IsCited(const std::string& vuid) const {
    return std::ranges::any_of(cases_,
                               [&](const CheckedCase& it) { return it.vuids.contains(vuid); });
  }

  // Whether a case that breaks the rule fits another profile, or a case that names it fits.
  bool HasNearMiss(const std::string& vuid) const {
    return std::ranges::any_of(cases_, [&](const CheckedCase& it) {
      return it.fits_a_profile &&
             (it.vuids.contains(vuid) || std::ranges::count(it.near_misses, vuid) != 0);
    });
  }

  // Who decides a rule, and why if that is not spvfit.
  std::pair<std::string, std::string> Account(const std::string& vuid) const {
    const auto listed = elsewhere_.find(vuid);
    if (listed == elsewhere_.end()) return {IsCited(vuid) ? "spvfit" : "unaccounted", ""};
    return {listed->second.at(0), listed->second.at(1)};
  }

  std::string ExplainMembers() const {
    std::set<std::string> subjects;
    for (const CheckedCase& it : cases_) subjects.insert(it.subjects.begin(), it.subjects.end());
    for (const auto& it : vk::CapabilityEnables()) subjects.insert(vk::SubjectOf(it.condition));
    Spellings members = ReadMembers();
    const size_t cited =
        std::erase_if(members, [&](const auto& it) { return subjects.contains(it.first); });
    return Explain(std::move(members), cited, "testdata/vulkan_members.tsv");
  }

  std::string ExplainCreation() const {
    const std::regex of_creation(
        "^VUID-Vk((ShaderModule|PipelineShaderStage(RequiredSubgroupSize)?|PipelineLayout|"
        "(Graphics|Compute|RayTracing)Pipeline)CreateInfo(KHR)?-.*)");
    Spellings rules;
    for (const std::string& vuid : ReadRegistry()) {
      if (std::smatch match;
          absl::StrContains(vuid, "CreateInfo") && std::regex_match(vuid, match, of_creation))
        rules[vuid] = {match.str(1)};
    }
    const size_t cited = std::erase_if(rules, [&](const auto& it) { return IsCited(it.first); });
    return Explain(std::move(rules), cited, "testdata/vuids_of_creation.tsv");
  }

  const std::map<std::string, std::vector<std::string>> classes_ =
      ReadTable("testdata/vuid_classes.tsv");
  const std::map<std::string, std::vector<std::string>> elsewhere_ =
      ReadTable("testdata/vuids_elsewhere.tsv");
  const std::vector<CheckedCase> cases_ = ReadCases();
};

TEST_F(VulkanRules, ClassesAndFindingsAgreeWithTheRegistry) {
  const std::set<std::string> registry = ReadRegistry();
  for (const std::string& vuid : registry) {
    EXPECT_EQ(classes_.contains(vuid), vuid.starts_with(kRuntime)) << "the class of " << vuid;
  }
  for (const auto& [vuid, cells] : classes_) EXPECT_TRUE(registry.contains(vuid)) << vuid;
  for (const auto& [vuid, cells] : elsewhere_) EXPECT_TRUE(registry.contains(vuid)) << vuid;
  for (const CheckedCase& it : cases_) {
    for (const std::string& vuid : it.vuids) {
      // SPIRV-Tools files some of its rules under another section than the registry does.
      const std::string at_run_time =
          absl::StrReplaceAll(vuid, {{"VUID-StandaloneSpirv-", kRuntime}});
      EXPECT_TRUE(registry.contains(vuid) || Account(at_run_time).first == "spirv-tools")
          << vuid << " in " << it.name;
    }
  }
}

TEST_F(VulkanRules, PipelinesCiteEveryRuleOfSeveralStagesAndNoneThatTheRegistryLacks) {
  std::set<std::string> cited;
  for (const auto& entry : std::filesystem::directory_iterator("testdata/pipelines")) {
    const std::string text = Contents(entry.path());
    for (std::string_view line : absl::StrSplit(text, '\n')) {
      if (absl::ConsumePrefix(&line, "    vuid: ")) cited.emplace(line);
    }
  }
  const std::set<std::string> registry = ReadRegistry();
  for (const std::string& vuid : cited) EXPECT_TRUE(registry.contains(vuid)) << vuid;
  for (const auto& [vuid, cells] : classes_)
    EXPECT_TRUE(cells.at(0) != "several-stages" || cited.contains(vuid)) << vuid;
}

TEST_F(VulkanRules, EachRuleThatACaseBreaksHasANearMissOfItsOwn) {
  for (const CheckedCase& it : cases_) {
    SCOPED_TRACE(absl::StrCat(it.file, ": ", it.name));
    for (const std::string& vuid : it.vuids) EXPECT_TRUE(HasNearMiss(vuid)) << vuid;
    for (const std::string& vuid : it.breaks) EXPECT_TRUE(HasNearMiss(vuid)) << vuid;
  }
}

TEST_F(VulkanRules, ANearMissFitsAndLiesBesideACaseThatBreaksItsRule) {
  for (const CheckedCase& it : cases_) {
    for (const std::string& vuid : it.near_misses) {
      SCOPED_TRACE(absl::StrCat(it.file, ": ", it.name, ": ", vuid));
      EXPECT_TRUE(it.fits_a_profile);
      EXPECT_FALSE(it.Breaks(vuid));
      EXPECT_TRUE(std::ranges::any_of(cases_, [&](const CheckedCase& other) {
        return other.file == it.file && other.Breaks(vuid);
      }));
    }
  }
}

TEST_F(VulkanRules, RulesListedAsElsewhereAreWhereTheListSays) {
  for (const auto& [vuid, cells] : elsewhere_) {
    const auto [decider, reason] = Account(vuid);
    EXPECT_NE(reason, "") << vuid;
    if (decider == "spirv-tools") {
      EXPECT_TRUE(std::ranges::any_of(cases_, [&](const auto& it) { return it.Breaks(vuid); }))
          << "no case shows SPIRV-Tools' error for " << vuid;
    } else {
      EXPECT_EQ(decider, "left-out") << vuid;
      EXPECT_FALSE(IsCited(vuid)) << vuid << " is decided after all";
    }
  }
}

TEST_F(VulkanRules, TheRegistryListsNothingThatIsSaidToBeNewer) {
  for (const auto& it : vk::ExtensionEnables())
    EXPECT_FALSE(vk::IsNewerThanRegistry(it.enabled)) << NameOf(it.enabled);
}

TEST_F(VulkanRules, EveryRuleOfAModuleAndADeviceIsAccountedForInTheManual) {
  std::map<std::string, size_t> counts;
  std::string table;
  size_t total = 0;
  for (const auto& [vuid, cells] : classes_) {
    if (cells.at(0) != kDecidable) continue;
    const auto [decider, reason] = Account(vuid);
    EXPECT_NE(decider, "unaccounted") << vuid << " has no case, and is not in vuids_elsewhere.tsv";
    ++counts[decider];
    ++total;
    absl::StrAppend(&table, "| `", vuid.substr(kRuntime.size()), "` | ", decider, " | ", reason,
                    " |\n");
  }
  ExpectSnapshot(
      "docs/vulkan-rules.md",
      absl::StrCat(
          "# Vulkan's rules\n\n<!-- Written by rules/judge/vulkan_rules_test.cc; "
          "`./dev snapshots` refreshes it. -->\n\n"
          "## Features, properties and limits\n\nEvery member of those structs in "
          "`vk.xml` is accounted for. The reasons are model-labelled;\n"
          "[vulkan_members.tsv](../testdata/vulkan_members.tsv) says which members each "
          "covers.\n\n",
          ExplainMembers(),
          "\n## Creating modules, stages, layouts and pipelines\n\nSo is the valid usage "
          "of their structs, in "
          "[vuids_of_creation.tsv](../testdata/vuids_of_creation.tsv).\n\n",
          ExplainCreation(), "\n## Run-time rules\n\nVulkan has ", classes_.size(),
          " `VUID-RuntimeSpirv` rules. One module and one device decide ", total,
          " of them (a\nmodel-labelled count), and a [pipeline](pipeline-rules.md) decides "
          "those between stages.\nThe others also depend on such things as "
          "the pipeline's state, the bound resources\nor values at run time, so `fits` says "
          "nothing of them.\n\n"
          "| Decided by | Rules |\n|---|---|\n| spvfit | ",
          counts["spvfit"], " |\n| SPIRV-Tools, which `spvfit check` runs | ",
          counts["spirv-tools"], " |\n| Left out | ", counts["left-out"],
          " |\n\n| `VUID-RuntimeSpirv-` | Decided by | Note |\n|---|---|---|\n", table));
}

}  // namespace
}  // namespace spvfit
