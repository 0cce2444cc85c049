#include <algorithm>
#include <filesystem>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "gtest/gtest.h"
#include "profiles/builtin/builtin.h"
#include "profiles/load/load.h"
#include "rules/edit/edit.h"
#include "rules/extract/extract.h"
#include "rules/fix/declarations.h"
#include "rules/judge/check.h"
#include "rules/reach/steps.h"
#include "rules/solve/analysis.h"
#include "tools/dev/fixtures/profile.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

ReachUnit UnitOf(std::string_view snippet, bool is_fixed = true) {
  Module module = LoadText(Snippet(snippet));
  if (is_fixed) module = std::get<Module>(Load(ApplyToWords(module, PlanFix(Analysis(module)))));
  return {std::make_shared<ModuleNeeds>(*Extract({std::move(module)}))};
}

struct Project {
  Project(std::vector<ReachUnit> all, std::span<const Target> targets, const Tiers& tiers = {})
      : units(std::move(all)) {
    const Distributor distributor(tiers, units);
    atoms = AtomsOf(units);
    survey = SurveyOf(units, atoms, targets, distributor.For(targets));
  }

  std::vector<ReachUnit> units;
  std::vector<Atom> atoms;
  Survey survey;
};

// Every fixture, mostly with its declarations fixed so that it is valid.
const std::vector<std::pair<std::string, ReachUnit>>& Samples() {
  static const auto kSamples = [] {
    std::set<std::filesystem::path> files;
    for (const char* folder : {"testdata/infer", "testdata/lint"}) {
      for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::filesystem::path& path = entry.path();
        if (path.extension() == ".spvasm" && path.stem() != "unknown_instruction")
          files.insert(path);
      }
    }
    std::vector<std::pair<std::string, ReachUnit>> samples;
    for (const std::filesystem::path& file : files) {
      for (const Fixture& fixture : ReadFixtures(file.string()))
        samples.emplace_back(fixture.name, UnitOf(fixture.text, samples.size() % 5 != 0));
    }
    return samples;
  }();
  return kSamples;
}

// It lacks or doubts some of its features and limits.
Profile Weakened(Profile profile, std::mt19937& random) {
  VulkanProfile& vulkan = profile.vulkan.value();
  for (const vk::Feature it : vk::FeatureSet(vulkan.features)) {
    if (random() % 4 != 0) continue;
    vulkan.features.erase(it);
    if (random() % 2 == 0) vulkan.unknown_features.insert(it);
  }
  for (const auto& [property, value] : StatedLimits(profile.limits)) {
    if (random() % 4 != 0) continue;
    profile.limits.erase(property);
    if (random() % 2 == 0) vulkan.unknown_properties.insert(property);
  }
  return profile;
}

const std::vector<Target>& Targets() {
  static const std::vector<Target> kTargets = [] {
    std::mt19937 random(1);
    std::vector<Target> targets;
    for (const BuiltinProfile& builtin : BuiltinProfiles()) {
      const Profile profile = *LoadProfile(std::string(builtin.name));
      targets.emplace_back(profile);
      if (profile.vulkan && random() % 2 == 0) targets.emplace_back(Weakened(profile, random));
    }
    return targets;
  }();
  return kTargets;
}

std::vector<ReachUnit> RandomUnits(size_t count, std::mt19937& random) {
  // Neighbours come from one file, and so have needs that differ little.
  const size_t first = random() % Samples().size();
  std::vector<ReachUnit> units;
  while (units.size() < count)
    units.push_back(Samples()[(first + (random() % 12)) % Samples().size()].second);
  return units;
}

// All are in one survey, where they share atoms, and each is a tier that every target is given.
TEST(Reach, EachModuleHasTheVerdictOfFits) {
  std::vector<ReachUnit> units;
  Tiers tiers;
  for (const auto& [name, unit] : Samples()) {
    tiers.optional.push_back({.name = name, .modules = {units.size()}});
    units.push_back(unit);
  }
  const Project project(units, Targets(), tiers);
  std::set<Verdict> seen;
  for (size_t i = 0; i < units.size(); ++i) {
    const std::vector<Verdict> verdicts =
        project.survey.VerdictsOf(project.survey.distribution.tiers[i]);
    for (size_t target = 0; target < verdicts.size(); ++target) {
      ASSERT_EQ(NameOf(verdicts[target]), NameOf(Fits(*units[i].needs, Targets()[target])))
          << Samples()[i].first << " on " << Targets()[target].name();
      seen.insert(verdicts[target]);
    }
  }
  EXPECT_EQ(seen.size(), 3);
}

constexpr size_t kModules = 5;

std::vector<size_t> SomeModules(std::mt19937& random) {
  const std::set<size_t> modules = {random() % kModules, random() % kModules};
  return {modules.begin(), modules.end()};
}

Tiers RandomTiers(std::mt19937& random) {
  const std::vector<TierCondition> conditions = {{"", vk::Feature::shaderInt64},
                                                 {"", vk::Feature::shaderFloat16},
                                                 {"", vk::Condition::Api(2)}};
  Tiers tiers = {.module_count = kModules};
  for (size_t i = random() % 3; i > 0; --i)
    tiers.optional.push_back({"", {conditions[random() % conditions.size()]}, SomeModules(random)});
  for (size_t i = random() % 3; i > 0; --i)
    tiers.alternatives.push_back({"", {{"", SomeModules(random)}, {"", SomeModules(random)}}});
  if (random() % 2 == 0) tiers.AddGroup(SomeModules(random));
  return tiers;
}

Verdict VerdictByCheck(const Tiers& tiers, std::span<const ReachUnit> units, const Target& target) {
  const auto verdict_of = [&](size_t unit) { return Fits(*units[unit].needs, target); };
  const Uses uses = UsesOn(tiers, target, verdict_of);
  Verdict worst = Verdict::kFits;
  for (size_t i = 0; i < units.size(); ++i)
    worst = std::max(worst, VerdictUnder(uses.of_unit[i], verdict_of(i)));
  for (const Uses::Outcome& outcome : uses.outcomes) worst = std::max(worst, outcome.verdict);
  return worst;
}

TEST(Reach, AProjectWithTiersHasTheVerdictOfCheck) {
  std::mt19937 random(2);
  for (int round = 0; round < 150; ++round) {
    const Tiers tiers = RandomTiers(random);
    const Project project(RandomUnits(tiers.unit_count(), random), Targets(), tiers);
    const std::vector<Verdict> verdicts = project.survey.Verdicts();
    for (size_t i = 0; i < verdicts.size(); ++i) {
      ASSERT_EQ(NameOf(verdicts[i]), NameOf(VerdictByCheck(tiers, project.units, Targets()[i])))
          << "round " << round << " on " << Targets()[i].name();
    }
  }
}

TEST(Reach, StepsWinEachTargetThatIsLeftOutOnce) {
  std::mt19937 random(3);
  const std::vector weights(Targets().size(), 1.0);
  for (int round = 0; round < 100; ++round) {
    const Project project(RandomUnits(3, random), Targets());
    std::vector<Verdict> verdicts = project.survey.Verdicts();
    const std::vector<Step> steps = StepsOf(project.survey, weights);
    for (const Step& step : steps) {
      EXPECT_FALSE(step.changes.empty() || step.won.empty()) << round;
      step.won.ForEach([&](size_t target) {
        EXPECT_NE(std::exchange(verdicts[target], Verdict::kFits), Verdict::kFits) << round;
      });
    }
    if (steps.size() < kMostSteps) {
      EXPECT_EQ(verdicts, std::vector(verdicts.size(), Verdict::kFits)) << round;
    }
  }
}

// Each device is a profile and its weight. Each step is "+GAIN CHANGE, CHANGE", with the units.
std::string Steps(const std::vector<std::string>& snippets,
                  const std::vector<std::pair<std::string, double>>& devices,
                  const Tiers& tiers = {}) {
  std::vector<Target> targets;
  std::vector<double> weights;
  for (const auto& [yaml, weight] : devices) {
    targets.emplace_back(ProfileOf(yaml));
    weights.push_back(weight);
  }
  std::vector<ReachUnit> units;
  units.reserve(snippets.size());
  for (const std::string& snippet : snippets) units.push_back(UnitOf(snippet));
  const Project project(units, targets, tiers);
  std::string text;
  for (const Step& step : StepsOf(project.survey, weights)) {
    double gain = 0;
    step.won.ForEach([&](size_t target) { gain += weights[target]; });
    const auto format = [](std::string* out, const StepChange& it) {
      absl::StrAppend(out, it.cause.subject);
      if (it.to != Barrier::kGone) absl::StrAppend(out, " ", it.from, ">", it.to);
      for (const Culprit& culprit : it.culprits) absl::StrAppend(out, " #", culprit.unit);
    };
    absl::StrAppend(&text, "+", gain, " ", absl::StrJoin(step.changes, ", ", format), "\n");
  }
  return text;
}

constexpr const char* kLong = "%x = OpIAdd %u64 %u64_1 %u64_1";
constexpr const char* kDouble = "%x = OpFAdd %f64 %f64_1 %f64_1";

std::string With(std::string_view features) {
  return absl::StrCat("{vulkan: {api_version: '1.1', features: [", features, "]}}");
}

TEST(Steps, ComeBestFirstAndAddUp) {
  EXPECT_EQ(Steps({kLong, kDouble, kLong},
                  {{With("shaderInt64"), 2}, {With("shaderFloat64"), 5}, {With(""), 4}}),
            "+5 shaderInt64 #0 #2\n+6 shaderFloat64 #1\n");
}

TEST(Steps, JoinCausesThatWinOnlyTogether) {
  EXPECT_EQ(Steps({kLong, kDouble}, {{With(""), 4}}), "+4 shaderFloat64 #1, shaderInt64 #0\n");
  // One of them alone wins next to nothing.
  EXPECT_EQ(Steps({kLong, kDouble}, {{With(""), 100}, {With("shaderInt64"), 1}}),
            "+101 shaderFloat64 #1, shaderInt64 #0\n");
}

TEST(Steps, LeaveOutWhatWeighsNothing) {
  EXPECT_EQ(Steps({kLong, kDouble}, {{With(""), 0}, {With("shaderInt64"), 1}}),
            "+1 shaderFloat64 #1\n");
}

std::string Shared(int words) {
  return absl::StrCat("%v = OpVariable %p_Workgroup_a", words, "_u32 Workgroup\n%x = OpLoad %a",
                      words, "_u32 %v");
}

std::string Memory(int bytes) {
  return absl::StrCat("{extends: vulkan-1.1, limits: {maxComputeSharedMemorySize: ", bytes, "}}");
}

TEST(Steps, ComeDownNoFurtherThanIsWorthWhile) {
  const std::vector modules = {Shared(8192), Shared(12288), Shared(16)};
  EXPECT_EQ(Steps(modules, {{Memory(32768), 90}, {Memory(16384), 10}, {Memory(49152), 1}}),
            "+90 maxComputeSharedMemorySize 49152>32768 #1\n"
            "+10 maxComputeSharedMemorySize 32768>16384 #0 #1\n");
  EXPECT_EQ(Steps(modules, {{Memory(32768), 10}, {Memory(16384), 90}}),
            "+100 maxComputeSharedMemorySize 49152>16384 #1 #0\n");
}

TEST(Steps, RoundTheValuesOfALimitThatHasVeryMany) {
  std::vector<std::pair<std::string, double>> devices;
  for (int bytes = 20'001; devices.size() < 256; ++bytes) devices.emplace_back(Memory(bytes), 0);
  devices.front().second = 1;
  EXPECT_EQ(Steps({Shared(8192)}, devices), "+1 maxComputeSharedMemorySize 32768>20001 #0\n");
  devices.emplace_back(Memory(30'000), 0);
  EXPECT_EQ(Steps({Shared(8192)}, devices), "+1 maxComputeSharedMemorySize 32768>19456 #0\n");
}

TEST(Steps, CountTheExtensionsThatALowerVersionNeeds) {
  const std::string module =
      "; Version: 1.6\n%x = OpSDot %u32 %u32_1 %u32_1 PackedVectorFormat4x8Bit";
  const auto device = [](std::string_view extensions) {
    return absl::StrCat(
        "{version: '1.5', capabilities: [Shader, DotProduct, DotProductInput4x8BitPacked], "
        "extensions: [",
        extensions, "]}");
  };
  EXPECT_EQ(Steps({module}, {{device("SPV_KHR_integer_dot_product"), 3}, {device(""), 2}}),
            "+3 version 6>5 #0\n+2 SPV_KHR_integer_dot_product #0\n");
}

TEST(Steps, NameWhatNoLowerVersionHas) {
  EXPECT_EQ(Steps({"%x = OpGroupNonUniformElect %bool %Subgroup", ""},
                  {{"{version: '1.0', capabilities: [Shader, GroupNonUniform]}", 1}}),
            "+1 version 3>0 #0 #1, version #0\n");
}

TEST(Steps, CountALimitThatHidesBehindAnother) {
  const std::string module = R"(
    %sampler = OpTypeSampler
    %v = OpVariable %p_UniformConstant_a500_sampler UniformConstant
    OpDecorate %v DescriptorSet 0
    OpDecorate %v Binding 0
    %x = OpLoad %a500_sampler %v)";
  const auto device = [](int total) {
    return absl::StrCat(
        "{extends: vulkan-1.1, limits: {maxPerStageResources: 1000, "
        "maxPerStageDescriptorSamplers: 200, maxDescriptorSetSamplers: ",
        total, "}}");
  };
  EXPECT_EQ(
      Steps({module}, {{device(1000), 2}, {device(100), 1}}),
      "+2 maxPerStageDescriptorSamplers 500>200 #0\n+1 maxDescriptorSetSamplers 500>100 #0\n");
}

TEST(Steps, ChangeOnlyTheEasiestAlternative) {
  const Tiers tiers = {.alternatives = {{"", {{"", {0, 1}}, {"", {2}}}}}, .module_count = 3};
  EXPECT_EQ(Steps({kLong, kDouble, kLong}, {{With(""), 1}, {With("shaderInt64"), 1}}, tiers),
            "+1 shaderInt64 #2\n");
}

TEST(Steps, SpareATierThatOnlyAbleDevicesAreGiven) {
  const Tiers tiers = {.optional = {{"", {{"", vk::Feature::shaderInt64}}, {1}}},
                       .module_count = 2};
  EXPECT_EQ(Steps({kLong, kLong}, {{With(""), 1}, {With("shaderInt64"), 1}}, tiers),
            "+1 shaderInt64 #0\n");
}

}  // namespace
}  // namespace spvfit
