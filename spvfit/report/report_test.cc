// The writers, on results that would take a real run long to make, or that none makes today.
// tools/cli/formats_test.cc has each format's whole output.

#include <algorithm>
#include <random>
#include <set>
#include <sstream>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "rules/findings/rule.h"
#include "spvfit/report/format.h"
#include "spvfit/report/ranking.h"
#include "support/text/columns.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

CheckRun RunOn(size_t targets) {
  CheckRun run;
  for (size_t i = 0; i < targets; ++i)
    run.targets.emplace_back(Profile{.name = absl::StrCat("p", i)});
  return run;
}

Finding Lacks(const std::string& subject, size_t target = 0) {
  return {.message = "needs " + subject,
          .subject = subject,
          .rule = &rules::kUnsupportedFeature,
          .verdict = Verdict::kDoesNotFit,
          .target = target};
}

Finding On(const std::string& file, size_t line, Finding finding) {
  finding.location = {.file = file, .line = line};
  return finding;
}

// The module is named after its position.
ModuleResult& Add(CheckRun& run, Findings findings) {
  ModuleResult& module = run.modules.emplace_back();
  module.path = module.origin.file = absl::StrCat("m", run.modules.size() - 1);
  module.verdicts.resize(run.targets.size(), Verdict::kFits);
  for (const Finding& it : findings)
    module.verdicts[*it.target] = std::max(module.verdicts[*it.target], it.verdict);
  module.findings = std::move(findings);
  return module;
}

std::string Report(std::string_view format, const CheckRun& run, const WriteOptions& options = {}) {
  std::ostringstream out;
  FindFormat(format)->write(run, options, out);
  return out.str();
}

std::vector<std::string> LinesOf(const std::string& text) {
  return absl::StrSplit(text, '\n', absl::SkipEmpty());
}

json Sarif(const CheckRun& run) {
  return json::parse(Report("sarif", run, {.verbose = true}))["runs"][0];
}

TEST(RankingTest, HasOneRowForAFeatureAndItsExtension) {
  CheckRun run = RunOn(1);
  Add(run, {Lacks("cooperativeMatrix"), Lacks("VK_KHR_cooperative_matrix")});
  Add(run, {Lacks("cooperativeMatrix"), Lacks("shaderInt64")});
  Add(run, {Lacks("shaderDrawParameters"), Lacks("VK_KHR_shader_draw_parameters")});
  Add(run, {Lacks("RayQueryKHR"), Lacks("SPV_KHR_ray_query")});
  // One extension brings these two, but no module lacks that.
  Add(run, {Lacks("shaderFloat16"), Lacks("shaderInt8")});
  EXPECT_EQ(RankingText(ReportContext(run.targets), UnitsOf(run)),
            R"(Errors, by how many modules have each
  2  VK_KHR_cooperative_matrix      with cooperativeMatrix; on p0; such as m0
  1  SPV_KHR_ray_query              with RayQueryKHR; on p0; m3
  1  VK_KHR_shader_draw_parameters  with shaderDrawParameters; on p0; m2
  1  shaderFloat16                  on p0; m4
  1  shaderInt64                    on p0; m1
  1  shaderInt8                     on p0; m4

)");
}

TEST(RankingTest, CountsUnknownApartFromFailing) {
  CheckRun run = RunOn(1);
  Finding doubt = Lacks("shaderInt64");
  doubt.rule = &rules::kUnknownSupport;
  doubt.verdict = Verdict::kUnknown;
  for (size_t i = 0; i < 21; ++i)
    Add(run, i < 3 ? Findings() : Findings{i < 10 ? doubt : Lacks("shaderInt64")});
  EXPECT_EQ(Report("text", run), R"(Verdicts
              p0
  11 modules  no
  7 modules   unknown
  3 modules   fits
Modules that fit
  p0 (3, 7 unknown)

Errors, by how many modules have each
  11  shaderInt64  on p0; such as m10
Unknown, by how many modules have each
  7  shaderInt64  on p0; such as m3

Checked 21 modules: 18 errors (7 unknown), 0 warnings.
For the findings themselves, add --cause NAME or --verbose, or check fewer modules.
)");
}

TEST(SharedLineTest, IsOneEntryThatNamesItsModules) {
  CheckRun run = RunOn(2);
  for (const char* file : {"a/../common.glsl", "b/../common.glsl", "./common.glsl"})
    Add(run, {On(file, 7, Lacks("shaderInt64", 0)), On(file, 7, Lacks("shaderInt64", 1))});
  EXPECT_THAT(Report("text", run),
              testing::StartsWith(R"(error[unsupported-feature]: 3 modules do not fit p0 or p1
  needs shaderInt64
   --> a/../common.glsl:7
    = in m0, m1 and m2

Verdicts)"));
  EXPECT_EQ(Report("github", run),
            "::error file=common.glsl,line=7,title=spvfit unsupported-feature::needs shaderInt64 "
            "[shaderInt64; 3 modules on p0 and p1]%0Ain m0, m1 and m2\n");
  const json results = Sarif(run)["results"];
  ASSERT_EQ(results.size(), 1U);
  EXPECT_EQ(results[0]["properties"], json::parse(R"({"module": "m0", "modules": ["m0", "m1", "m2"],
      "subject": "shaderInt64", "profiles": ["p0", "p1"]})"));
  EXPECT_EQ(results[0]["relatedLocations"].size(), 3U);
}

TEST(SharedLineTest, NeedsTheSameFileLineAndTargets) {
  CheckRun run = RunOn(2);
  Add(run, {On("common.glsl", 7, Lacks("shaderInt64"))});
  Add(run, {On("common.glsl", 8, Lacks("shaderInt64"))});
  Add(run, {On("other.glsl", 7, Lacks("shaderInt64"))});
  Add(run, {On("common.glsl", 7, Lacks("shaderInt64", 1))});
  Add(run, {On("common.glsl", 7, Lacks("shaderFloat64"))});
  // Each of these is a line of the module's own assembly text.
  Add(run, {On("", 7, Lacks("shaderInt64"))});
  Add(run, {On("", 7, Lacks("shaderInt64"))});
  EXPECT_EQ(LinesOf(Report("github", run)).size(), run.modules.size());
}

TEST(SharedLineTest, NamesFiftyModulesUnlessVerbose) {
  CheckRun run = RunOn(1);
  for (int i = 0; i < 50; ++i) Add(run, {On("common.glsl", 7, Lacks("shaderInt64"))});
  EXPECT_THAT(Report("text", run), HasSubstr("m48 and m49\n"));
  for (int i = 0; i < 100; ++i) Add(run, {On("common.glsl", 7, Lacks("shaderInt64"))});
  EXPECT_THAT(Report("text", run), HasSubstr("m48, m49 and 100 more\n"));
  EXPECT_THAT(Report("text", run, {.verbose = true}), HasSubstr("m148 and m149\n"));
  EXPECT_EQ(Sarif(run)["results"][0]["relatedLocations"].size(), 99U);
}

TEST(CauseTest, ShowsOneCausesFindings) {
  CheckRun run = RunOn(1);
  Add(run, {Lacks("cooperativeMatrix"), Lacks("shaderInt64"), Lacks("VK_KHR_cooperative_matrix")});
  for (int i = 0; i < 30; ++i) Add(run, {Lacks("shaderFloat64")});
  for (const char* name : {"VK_KHR_cooperative_matrix", "COOPERATIVE_MATRIX"}) {
    EXPECT_THAT(
        LinesOf(Report("concise", run, {.cause = name})),
        ElementsAre(HasSubstr("[cooperativeMatrix;"), HasSubstr("[VK_KHR_cooperative_matrix;")));
  }
  EXPECT_EQ(Report("text", run, {.cause = "shaderInt64"}),
            R"(error[unsupported-feature]: m0 does not fit p0
  needs shaderInt64

Those are only the findings of shaderInt64.
Checked 31 modules: 33 errors, 0 warnings.
)");
  EXPECT_EQ(LinesOf(Report("concise", run, {.cause = "unsupported-feature"})).size(), 33U);
  for (const char* format : {"json", "sarif", "github"}) {
    EXPECT_THAT(Report(format, run, {.cause = "shaderInt64"}),
                testing::AllOf(HasSubstr("shaderInt64"), Not(HasSubstr("shaderFloat64"))));
  }
  EXPECT_THAT(Report("text", run, {.cause = "Int6"}),
              testing::AllOf(HasSubstr("30  shaderFloat64"),
                             HasSubstr("No finding in force has the cause Int6.\n")));
}

TEST(SarifTest, LeavesWaivedFindingsOut) {
  CheckRun run = RunOn(1);
  Finding& finding = Add(run, {Lacks("shaderInt64")}).findings.front();
  finding.severity = Severity::kNote;
  finding.waiver = "editor only";
  EXPECT_EQ(Sarif(run),
            json::parse(R"({"tool": {"driver": {"name": "spvfit", "rules": []}}, "results": []})"));
}

TEST(SarifTest, HasFingerprintsThatOutlastAnEditAndANewDevice) {
  const auto fingerprints = [](size_t targets, size_t line) {
    CheckRun run = RunOn(targets);
    Findings findings;
    for (size_t i = 0; i < targets; ++i)
      findings.push_back(On("a.comp", line, Lacks("shaderInt64", i)));
    Add(run, findings);
    Add(run, {On("a.comp", line + 1, Lacks("shaderInt64")), Lacks("shaderFloat64")});
    std::set<std::string> all;
    const json sarif = Sarif(run);
    for (const json& result : sarif["results"])
      all.insert(result["partialFingerprints"]["primaryLocationLineHash"].get<std::string>());
    return all;
  };
  EXPECT_EQ(fingerprints(1, 7).size(), 3U);
  EXPECT_EQ(fingerprints(1, 7), fingerprints(30, 20));
}

TEST(SarifTest, KeepsTheGravestResultsThatGitHubTakes) {
  CheckRun run = RunOn(1);
  Add(run, {Lacks("mild")}).findings.front().severity = Severity::kWarning;
  for (int i = 1; i < 25'000; ++i) Add(run, {Lacks("grave")});
  const auto count_results = [](const std::string& sarif) {
    return std::ranges::count(sarif, '\n') - 2;
  };
  const std::string full = Report("sarif", run);
  EXPECT_EQ(count_results(full), 25'000);
  EXPECT_TRUE(absl::StrContains(full, "needs mild") && !absl::StrContains(full, "Left out"));

  Add(run, {Lacks("grave")});
  const std::string cut = Report("sarif", run);
  EXPECT_EQ(count_results(cut), 25'000);
  EXPECT_TRUE(!absl::StrContains(cut, "needs mild") &&
              absl::StrContains(cut, "Left out 1 result "));
}

std::string RandomText(std::mt19937& random, size_t most_pieces) {
  const std::vector<std::string> pieces = {
      " ",      " ",      "a",      "word",   "some/long/path/", "::",     "##[",
      "\u00e9", "\u8a9e", "\u200e", "\u200f", "\u061c",          "\u202e", "\u2066"};
  std::string text = "x";
  for (size_t i = random() % most_pieces; i > 0; --i) text += pieces[random() % pieces.size()];
  return text;
}

CheckRun RandomRun(std::mt19937& random) {
  CheckRun run;
  for (size_t i = 1 + random() % (random() % 2 == 0 ? 3 : 70); i > 0; --i)
    run.targets.emplace_back(Profile{.name = RandomText(random, 8)});
  for (size_t i = 1 + random() % (random() % 2 == 0 ? 2 : 30); i > 0; --i) {
    Finding finding = On(RandomText(random, 30), 1 + random() % 9999,
                         Lacks(RandomText(random, 30), random() % run.targets.size()));
    finding.notes = {RandomText(random, 80)};
    finding.location.snippet = RandomText(random, 60);
    ModuleResult& module = Add(run, {finding});
    module.path = RandomText(random, 40);
    module.fits_once_fixed.assign(run.targets.size(), random() % 2 == 0);
    module.variants = {{RandomText(random, 40), std::vector<Verdict>(run.targets.size())}};
  }
  return run;
}

TEST(TextTest, FitsTheTerminalAndGivesALogNoCommand) {
  std::mt19937 random(1);
  for (int i = 0; i < 100; ++i) {
    const size_t width = 40 + random() % 100;
    for (const std::string& line : LinesOf(Report("text", RandomRun(random), {.width = width}))) {
      ASSERT_LE(Columns(line), width) << line;
      ASSERT_EQ(Printable(line), line);
    }
  }
}

TEST(TextTest, PromisesOnlyAFixThatWasTried) {
  CheckRun run = RunOn(2);
  ModuleResult& module = Add(run, {Lacks("shaderInt64", 0), Lacks("shaderInt64", 1)});
  for (Finding& finding : module.findings) finding.fixable = true;
  EXPECT_THAT(Report("text", run), Not(HasSubstr("would make")));
  module.fits_once_fixed = {false, true};
  EXPECT_THAT(Report("text", run), HasSubstr("`spvfit fix` alone would make m0 fit p1.\n"));
}

TEST(TextTest, BreaksLinesOnlyForATerminal) {
  CheckRun run = RunOn(1);
  Add(run, {Lacks("shaderInt64")}).findings.front().notes = {
      absl::StrJoin(std::vector<std::string>(12, "123456789"), " ")};
  EXPECT_THAT(Report("text", run), HasSubstr(run.modules.front().findings.front().notes.front()));
  EXPECT_EQ(Report("text", run, {.width = 45}), R"(error[unsupported-feature]: m0 does not fit
    p0
  needs shaderInt64
    = 123456789 123456789 123456789 123456789
      123456789 123456789 123456789 123456789
      123456789 123456789 123456789 123456789

Checked 1 module: 1 error, 0 warnings. p0:
does-not-fit.
)");
}

TEST(EveryFormatTest, EscapesMarksOfDirectionAndLogCommands) {
  std::mt19937 random(2);
  for (int i = 0; i < 10; ++i) {
    const CheckRun run = RandomRun(random);
    for (const Format* format : AllFormats()) {
      const std::string report = Report(format->name, run, {.verbose = true});
      for (const char* mark : {"\u200e", "\u200f", "\u061c", "\u202e", "\u2066", "##["})
        ASSERT_FALSE(absl::StrContains(report, mark)) << format->name << " has " << Printable(mark);
    }
  }
}

}  // namespace
}  // namespace spvfit
