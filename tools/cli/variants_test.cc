// Named variants, ranges of values, and what `needs` says of both.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "nlohmann/json.hpp"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"

namespace spvfit {
namespace {

using Rows = std::map<std::string, std::string>;

void Expect(const char* name, const std::string& transcript) {
  ExpectSnapshot(absl::StrCat("testdata/cli/variants/", name, ".txt"), transcript);
}

// The tile takes 4 x TILE x TILE bytes, and TILE is 64 unless it is set. Of the three profiles,
// `narrow` and `silent` allow a TILE of 64, and `wide` one of 128.
class VariantsTest : public CliTest {
 protected:
  VariantsTest() {
    scratch.Write("tile.spvasm", Contents("testdata/examples/tile.spvasm"));
    scratch.Write("narrow.yaml", "{name: narrow, extends: vulkan-1.1, limits: {subgroupSize: 32}}");
    scratch.Write("wide.yaml", R"({name: wide, extends: vulkan-1.1,
        limits: {subgroupSize: 128, maxComputeSharedMemorySize: 65536}})");
    scratch.Write("silent.yaml", "{name: silent, extends: vulkan-1.1}");
  }

  void Configure(std::string_view yaml,
                 std::string_view profiles = "[narrow.yaml, wide.yaml, silent.yaml]") {
    scratch.Write("spvfit.yaml",
                  absl::StrCat("paths: [tile.spvasm]\nprofiles: ", profiles, "\n", yaml));
  }

  // The verdicts on narrow, silent and wide, by the variant's label. The module's have no label.
  Rows Verdicts(std::vector<std::string> arguments = {}) const {
    arguments.insert(arguments.begin(), {"check", "--format=json"});
    const auto module = nlohmann::json::parse(Spvfit(arguments).out).at("modules").at(0);
    const auto text = [](const nlohmann::json& row) {
      std::string verdicts;
      for (const auto& it : row.at("verdicts"))
        absl::StrAppend(&verdicts, verdicts.empty() ? "" : " ", it.get<std::string>());
      return verdicts;
    };
    Rows rows = {{"", text(module)}};
    for (const auto& row : module.value("variants", nlohmann::json::array()))
      EXPECT_TRUE(rows.emplace(row.at("spec"), text(row)).second) << row;
    return rows;
  }
};

TEST_F(VariantsTest, EachNameIsARowThatHoldsForItsProfiles) {
  Configure(R"(variants:
  - {name: small, spec: {TILE: 64}}
  - {name: large, profiles: [wide], spec: {TILE: 128}})");
  EXPECT_EQ(Verdicts(), (Rows{{"", "fits fits fits"},
                              {"small", "fits fits fits"},
                              {"large", "not-used not-used fits"}}));
}

TEST_F(VariantsTest, EntriesShareARowIfTheirProfilesDiffer) {
  Configure(R"(variants:
  - {name: large, profiles: [wide.yaml], spec: {TILE: 128}}
  - {name: large, profiles: [narrow, silent], spec: {TILE: 65}})");
  EXPECT_EQ(Verdicts(), (Rows{{"", "does-not-fit does-not-fit fits"},
                              {"large", "does-not-fit does-not-fit fits"}}));
}

TEST_F(VariantsTest, AProfileThatNoVariantIsForGetsWhatRemains) {
  const std::string variants = "variants: [{name: small, profiles: [narrow], spec: {TILE: 8}}]";
  Configure(variants);
  EXPECT_EQ(Verdicts(), (Rows{{"", "fits fits fits"},
                              {"small", "fits not-used not-used"},
                              {"defaults", "not-used fits fits"}}));
  Configure(variants + "\nspec: {TILE: 65}");
  EXPECT_EQ(Verdicts(), (Rows{{"", "fits does-not-fit fits"},
                              {"small", "fits not-used not-used"},
                              {"TILE=65", "not-used does-not-fit fits"}}));
}

TEST_F(VariantsTest, OtherValuesFillInAndTheCommandLineOverrides) {
  Configure(R"(variants:
  - {paths: ["tile.*"], spec: {TILE: [64, 65]}}
  - {name: own, spec: {0: 8}}
  - {name: filled})",
            "[narrow.yaml]");
  EXPECT_EQ(Verdicts(), (Rows{{"", "does-not-fit"},
                              {"own", "fits"},
                              {"filled TILE=64", "fits"},
                              {"filled TILE=65", "does-not-fit"}}));
  EXPECT_EQ(Verdicts({"--spec=TILE=65"}),
            (Rows{{"", "does-not-fit"}, {"own", "does-not-fit"}, {"filled", "does-not-fit"}}));
}

TEST_F(VariantsTest, EachDeviceGivesItsOwnValueOrIsUnknown) {
  Configure("variants: [{name: warp, spec: {TILE: subgroupSize}}]");
  EXPECT_EQ(Verdicts(), (Rows{{"", "fits unknown fits"}, {"warp", "fits unknown fits"}}));
  scratch.Write("narrow.yaml", "{name: narrow, extends: vulkan-1.1, limits: {subgroupSize: 128}}");
  EXPECT_EQ(Verdicts().at("warp"), "does-not-fit unknown fits");
}

TEST_F(VariantsTest, AFailureThatNoValueMendsOutranksAnUnknownValue) {
  scratch.Write("tile.spvasm",
                absl::StrReplaceAll(scratch.Read("tile.spvasm"),
                                    {{"OpMemoryModel", "OpCapability Int64\nOpMemoryModel"}}));
  Configure("variants: [{name: warp, spec: {TILE: subgroupSize}}]", "[silent.yaml]");
  EXPECT_EQ(Verdicts().at("warp"), "does-not-fit");
}

TEST_F(VariantsTest, AnInvalidValueFailsOnlyWhereItIsUsed) {
  Configure("variants: [{name: none, profiles: [wide], spec: {TILE: 0}}]");
  EXPECT_EQ(Verdicts().at(""), "fits fits does-not-fit");
}

TEST_F(VariantsTest, EachVariantHasItsOwnSubgroups) {
  Configure(R"(variants:
  - {name: least, subgroup_size: minSubgroupSize, full_subgroups: false}
  - {name: tiny, subgroup_size: 32}
  - {name: full, subgroup_size: 64, full_subgroups: true})",
            "[adreno-740]");
  EXPECT_EQ(Verdicts(), (Rows{{"", "does-not-fit"},
                              {"least", "fits"},
                              {"tiny", "does-not-fit"},
                              {"full", "does-not-fit"}}));
  EXPECT_EQ(Verdicts({"--subgroup-size=64"}).at("tiny"), "fits");
}

TEST_F(VariantsTest, ARangeIsEveryValueUpToTheLimit) {
  Configure("spec: {TILE: [8, 63..65]}", "[narrow.yaml]");
  EXPECT_EQ(Verdicts(), (Rows{{"", "does-not-fit"},
                              {"TILE=8", "fits"},
                              {"TILE=63", "fits"},
                              {"TILE=64", "fits"},
                              {"TILE=65", "does-not-fit"}}));
  const auto variants = [&](const char* values) {
    const ProcessResult result = Spvfit({"needs", "--format=json", "--spec", values});
    return result.status != 0
               ? result.err
               : absl::StrCat(nlohmann::json::parse(result.out)["modules"][0]["variants"].size());
  };
  EXPECT_EQ(variants("TILE=16..256"), "241");
  EXPECT_EQ(variants("TILE=1..4096"), "4096");
  Expect("bad_ranges",
         absl::StrCat(variants("TILE=1..4097"), variants("TILE=1..4096,5000"),
                      variants("TILE=9..8"), variants("TILE=1.."), variants("TILE=-1..1")));
}

constexpr std::string_view kThreeVariants = R"(variants:
  - {name: small, spec: {TILE: 16}}
  - {name: warp, spec: {TILE: subgroupSize}}
  - {name: large, profiles: [narrow, wide], spec: {TILE: 96}})";

TEST_F(VariantsTest, ReportsShowVariantsByName) {
  Configure(kThreeVariants);
  scratch.Write("twin.spvasm", scratch.Read("tile.spvasm"));
  std::string transcript = Transcript({"check", "tile.spvasm", "twin.spvasm"});
  for (const char* format : {"concise", "github", "junit", "json"})
    transcript += Transcript({"check", "--format", format});
  Expect("reports", transcript);
  EXPECT_NE(Spvfit({"check", "--format=sarif"}).out.find("with large"), std::string::npos);
  EXPECT_NE(Spvfit({"check", "--format=html"}).out.find(R"("label":"large")"), std::string::npos);
}

TEST_F(VariantsTest, NeedsListsConstantsAndEachVariantsUsage) {
  Configure(kThreeVariants);
  scratch.Write("kinds.spvasm", R"(; Version: 1.0
OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %b "FAST"
OpDecorate %f SpecId 9
OpDecorate %b SpecId 2
OpDecorate %i SpecId 4
%bool = OpTypeBool
%int = OpTypeInt 32 1
%float = OpTypeFloat 32
%f = OpSpecConstant %float 0.1
%b = OpSpecConstantTrue %bool
%i = OpSpecConstant %int -3
)");
  Expect("needs", Transcript({"needs", "tile.spvasm", "kinds.spvasm"}) +
                      Transcript({"needs", "--format=json"}) +
                      Transcript({"needs", "tile.spvasm", "--isolated", "--spec=TILE=63..65"}));
}

TEST_F(VariantsTest, LockAndEnableTakeTheConfiguredProfilesValues) {
  const auto run = [&] {
    return Transcript({"lock", "--lock-file=spvfit.lock"}) + Transcript({"enable", "--api=1.1"});
  };
  Configure(kThreeVariants);
  std::string transcript = run();
  Configure(kThreeVariants, "[narrow.yaml, wide.yaml]");
  transcript += run();
  Expect("lock_and_enable", transcript + scratch.Read("spvfit.lock"));
}

TEST_F(VariantsTest, MistakesAreNamed) {
  std::string transcript;
  for (const char* entry :
       {"{name: a, paths: [tiles], subgroup_size: 64}", "{name: a, spec: {TIEL: 8}}",
        "{name: a, profiles: [narow], spec: {TILE: 8}}",
        "{name: a, profiles: [h100], spec: {TILE: 8}}", "{name: a, spec: {TILE: subgroupSise}}",
        "{name: a, spec: {TILE: [8, subgroupSize]}}", "{name: a, spec: {TILE: 0.5}}",
        "{name: a, spec: {TILE: 8}}, {name: a, profiles: [narrow], spec: {TILE: 9}}",
        "{name: a, profiles: []}", "{name: a, subgroup_size: 0}", "{name: ''}",
        "{paths: [.], spec: {TILE: subgroupSize}}", "{paths: [.], spec: {TILE: 9..8}}",
        "{paths: [.], profiles: [narrow], spec: {TILE: 8}}"}) {
    Configure(absl::StrCat("variants: [", entry, "]"), "[narrow.yaml]");
    absl::StrAppend(&transcript, "# ", entry, "\n", Transcript({"check", "--format=concise"}));
  }
  Expect("mistakes", transcript);
}

}  // namespace
}  // namespace spvfit
