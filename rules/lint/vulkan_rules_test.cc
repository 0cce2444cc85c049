// Accounts for every VUID-RuntimeSpirv rule in Vulkan-Headers' validusage.json.
#include <filesystem>
#include <map>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "gtest/gtest.h"
#include "tools/dev/testing/scratch.h"
#include "tools/dev/testing/snapshot.h"

namespace spvfit {
namespace {

constexpr std::string_view kRuntime = "VUID-RuntimeSpirv-";
constexpr std::string_view kDecidable = "module+device";
constexpr size_t kLeastDecided = 160;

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

// A case of a snapshot in testdata/lint.
struct CheckedCase {
  std::string name;
  std::set<std::string> vuids;
  bool is_invalid = false;
  // It, or another case of its file, fits a profile.
  bool has_near_miss = false;
};

std::vector<CheckedCase> ReadSnapshots() {
  std::vector<CheckedCase> cases;
  for (const auto& entry : std::filesystem::directory_iterator("testdata/lint")) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() != ".snap") continue;
    const std::string text = Contents(path);
    const bool fits =
        absl::StrContains(text, "verdicts: fits") || absl::StrContains(text, ", fits");
    for (std::string_view line : absl::StrSplit(text, '\n', absl::SkipEmpty())) {
      if (!line.starts_with(' '))
        cases.push_back({.name = std::string(line), .has_near_miss = fits});
      if (cases.empty()) continue;
      cases.back().is_invalid |= absl::StrContains(line, " error invalid-");
      if (absl::ConsumePrefix(&line, "    vuid: ")) cases.back().vuids.emplace(line);
    }
  }
  return cases;
}

class VulkanRules : public testing::Test {
 protected:
  bool IsShown(const std::string& vuid) const {
    return std::ranges::any_of(
        cases_, [&](const CheckedCase& it) { return it.has_near_miss && it.vuids.contains(vuid); });
  }

  // SPIRV-Tools gives few of its errors a VUID, so a case may have the number in its name instead.
  bool IsRejected(const std::string& vuid) const {
    const std::string number = vuid.substr(vuid.rfind('-') + 1);
    return IsShown(vuid) || std::ranges::any_of(cases_, [&](const CheckedCase& it) {
             return it.is_invalid && it.has_near_miss && absl::StrContains(it.name, number);
           });
  }

  // Who decides a rule, and why if that is not spvfit.
  std::pair<std::string, std::string> Account(const std::string& vuid) const {
    const auto listed = elsewhere_.find(vuid);
    if (listed == elsewhere_.end()) return {IsShown(vuid) ? "spvfit" : "unaccounted", ""};
    return {listed->second.at(0), listed->second.at(1)};
  }

  const std::map<std::string, std::vector<std::string>> classes_ =
      ReadTable("testdata/vuid_classes.tsv");
  const std::map<std::string, std::vector<std::string>> elsewhere_ =
      ReadTable("testdata/vuids_elsewhere.tsv");
  const std::vector<CheckedCase> cases_ = ReadSnapshots();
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

TEST_F(VulkanRules, RulesListedAsElsewhereAreWhereTheListSays) {
  for (const auto& [vuid, cells] : elsewhere_) {
    const auto [decider, reason] = Account(vuid);
    EXPECT_NE(reason, "") << vuid;
    if (decider == "spirv-tools") {
      EXPECT_TRUE(IsRejected(vuid)) << "no case shows SPIRV-Tools' error for " << vuid;
    } else {
      EXPECT_EQ(decider, "left-out") << vuid;
      EXPECT_FALSE(IsShown(vuid)) << vuid << " is decided after all";
    }
  }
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
  EXPECT_GE(counts["spvfit"] + counts["spirv-tools"], kLeastDecided);
  ExpectSnapshot(
      "docs/vulkan-rules.md",
      absl::StrCat("# Vulkan's run-time rules\n\n<!-- Written by rules/lint/vulkan_rules_test.cc; "
                   "`./dev snapshots` refreshes it. -->\n\n"
                   "Vulkan has ",
                   classes_.size(), " `VUID-RuntimeSpirv` rules. One module and one device decide ",
                   total,
                   " of them (a\nmodel-labelled count). The others also depend on such things as "
                   "the pipeline, the bound resources\nor values at run time, so `fits` says "
                   "nothing of them.\n\n"
                   "| Decided by | Rules |\n|---|---|\n| spvfit | ",
                   counts["spvfit"], " |\n| SPIRV-Tools, which `spvfit check` runs | ",
                   counts["spirv-tools"], " |\n| Left out | ", counts["left-out"],
                   " |\n\n| `VUID-RuntimeSpirv-` | Decided by | Note |\n|---|---|---|\n", table));
}

}  // namespace
}  // namespace spvfit
