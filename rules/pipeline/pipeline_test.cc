// Judges the cases of every file in testdata/pipelines. Each `; Stage:` line of a case starts a
// Snippet(), whose declarations are filled in. The lines before the first have these keys:
//
//   ; profile: {...}   A target, as one line of YAML or a name in kProfiles. May be repeated.
//   ; expect: A B      The subjects of the errors, or `nothing`: one line for each profile, or a
//                      single line without any. Refreshing the snapshots cannot change these.
//   ; spec: KEY=VALUE  As --spec, for every stage. Within a stage, for that stage alone.
//   ; alone: fails     Some stage does not fit by itself. Otherwise every stage must.
#include "rules/pipeline/pipeline.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "gtest/gtest.h"
#include "rules/extract/extract.h"
#include "rules/findings/rule.h"
#include "rules/fix/fix.h"
#include "rules/judge/check.h"
#include "rules/views/enable/plan.h"
#include "tools/dev/fixtures/profile.h"
#include "tools/dev/fixtures/source.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

const std::map<std::string, std::string> kProfiles = {
    {"graphics",
     R"({vulkan: {api_version: "1.2", features: [geometryShader, tessellationShader, shaderFloat64,
        shaderClipDistance, transformFeedback, runtimeDescriptorArray, shaderOutputViewportIndex],
        extensions: [VK_EXT_transform_feedback]}})"},
    {"mesh",
     R"({vulkan: {api_version: "1.2", features: [geometryShader, meshShader, taskShader,
        meshShaderNV, taskShaderNV, shaderDrawParameters, transformFeedback],
        extensions: [VK_EXT_mesh_shader, VK_NV_mesh_shader, VK_EXT_transform_feedback]}})"},
    {"rays",
     R"({vulkan: {api_version: "1.2", features: [accelerationStructure, rayTracingPipeline],
        extensions: [VK_KHR_acceleration_structure, VK_KHR_ray_tracing_pipeline,
        VK_NV_ray_tracing]}})"}};

ModuleNeeds NeedsOf(const Fixture& stage, std::vector<std::string> settings) {
  const std::string text = Snippet(stage.text);
  ExtractOptions options = {.stages = true};
  std::ranges::copy(stage.Values("spec"), std::back_inserter(settings));
  for (const std::string& line : settings)
    options.settings.push_back(ParseSpecSetting(line).value());
  return Extract(SourceOf(Fix(SourceOf(text), text, {}).bytes), options).value();
}

struct Case {
  explicit Case(const std::string& text) {
    constexpr std::string_view kStart = "; Stage:";
    const std::vector<std::string> parts = absl::StrSplit(text, kStart);
    header.text = parts.front();
    for (const std::string& part : std::span(parts).subspan(1))
      stages.push_back(NeedsOf({.text = absl::StrCat(kStart, part)}, header.Values("spec")));
    for (const std::string& line : header.Values("profile"))
      targets.emplace_back(ProfileOf(kProfiles.contains(line) ? kProfiles.at(line) : line));
  }

  ModuleNeeds Joint() const {
    std::vector<PipelineStage> members;
    members.reserve(stages.size());
    for (const ModuleNeeds& it : stages) members.push_back({&it});
    return PipelineNeeds(members);
  }

  Fixture header;
  std::vector<ModuleNeeds> stages;
  std::vector<Target> targets;
};

std::string Describe(const CheckResult& result) {
  std::string text;
  const auto line = [&](std::string_view key, const std::string& value) {
    if (!value.empty()) absl::StrAppend(&text, key, ": ", value, "\n");
  };
  const auto names = [](const std::vector<Verdict>& all) {
    return absl::StrJoin(all, ", ", [](std::string* out, Verdict it) { *out += NameOf(it); });
  };
  line("  verdicts", names(result.verdicts));
  for (const VariantVerdicts& it : result.variants) line("  " + it.label, names(it.verdicts));
  for (const Finding& it : result.findings) {
    absl::StrAppend(&text, "  ", it.target ? absl::StrCat("#", *it.target + 1, " ") : "",
                    NameOf(it.severity), " ", it.rule->name, " [", it.subject, "] in stage ",
                    it.site.member, "\n    ", it.message, "\n");
    for (const Side& side : it.sides) {
      line("    " + side.what,
           absl::StrCat(NameOf(side.site.opcode), " in stage ", side.site.member));
    }
    line("    vuid", it.vuid);
    line("    variants", absl::StrJoin(it.variants, ", "));
    line("    arithmetic", it.derivation.arithmetic);
    for (const std::string& note : it.notes) line("    note", note);
    line("    help", it.help);
  }
  return text;
}

void ExpectStatedErrors(const Fixture& header, const CheckResult& result) {
  const std::vector<std::string> stated = header.Values("expect");
  ASSERT_EQ(stated.size(), std::max<size_t>(result.verdicts.size(), 1)) << "`expect` lines";
  for (size_t target = 0; target < stated.size(); ++target) {
    std::multiset<std::string> actual;
    for (const Finding& it : result.findings) {
      if (it.is_error() && it.target.value_or(target) == target) actual.insert(it.subject);
    }
    if (actual.empty()) actual.emplace("nothing");
    EXPECT_EQ(actual, std::multiset<std::string>(absl::StrSplit(stated[target], ' ')))
        << "profile " << target + 1 << "\n"
        << Describe(result);
  }
}

void ExpectStagesAsStated(const Case& item) {
  std::string errors;
  for (const ModuleNeeds& stage : item.stages) {
    for (const Finding& it : Check(stage, item.targets).findings) {
      if (it.is_error()) absl::StrAppend(&errors, it.message, "\n");
    }
  }
  EXPECT_EQ(errors.empty(), item.header.Values("alone").empty()) << errors;
}

class PipelineCases : public testing::TestWithParam<std::string> {};

TEST_P(PipelineCases, GiveTheirStatedErrorsInAnyOrderAndMatchTheirSnapshot) {
  const std::string stem = "testdata/pipelines/" + GetParam();
  std::string snapshot;
  for (const Fixture& fixture : ReadFixtures(stem + ".spvasm")) {
    SCOPED_TRACE(fixture.name);
    try {
      Case item(fixture.text);
      ExpectStagesAsStated(item);
      const CheckResult result = Check(item.Joint(), item.targets, {.advice = true});
      ExpectStatedErrors(item.header, result);
      absl::StrAppend(&snapshot, fixture.name, "\n", Describe(result));

      std::ranges::reverse(item.stages);
      for (size_t i = 0; i < item.targets.size(); ++i)
        EXPECT_EQ(Fits(item.Joint(), item.targets[i]), result.verdicts[i]) << "profile " << i + 1;
    } catch (const std::runtime_error& error) {
      ADD_FAILURE() << error.what();
    }
  }
  ExpectSnapshot(stem + ".snap", snapshot);
}

std::vector<std::string> FixtureFiles() {
  std::set<std::string> stems;
  for (const auto& entry : std::filesystem::directory_iterator("testdata/pipelines"))
    stems.insert(entry.path().stem().string());
  return {stems.begin(), stems.end()};
}

INSTANTIATE_TEST_SUITE_P(, PipelineCases, testing::ValuesIn(FixtureFiles()),
                         [](const auto& file) { return file.param; });

Case CaseNamed(const std::string& file, std::string_view name) {
  const std::vector<Fixture> all = ReadFixtures("testdata/pipelines/" + file + ".spvasm");
  const auto found = std::ranges::find(all, name, &Fixture::name);
  if (found == all.end()) throw std::runtime_error(absl::StrCat("no case is named ", name));
  return Case(found->text);
}

TEST(Pipeline, APlanEnablesWhatOnlyTheStagesTogetherNeed) {
  for (const Case& item : {CaseNamed("variables", "a wider output"),
                           CaseNamed("descriptors", "a buffer against an image"),
                           CaseNamed("features", "Device scope beside the Vulkan memory model")}) {
    const ModuleNeeds joint = item.Joint();
    std::vector<const ModuleNeeds*> all = {&item.stages[0], &item.stages[1], &joint};
    EXPECT_EQ(Fits(joint, Target(ProfileOf(PlanDevice(all, 2)))), Verdict::kFits);
    EXPECT_EQ(Fits(joint, Target(ProfileOf(PlanDevice(std::span(all).first(1), 2)))),
              Verdict::kDoesNotFit);
  }
}

TEST(Pipeline, OtherRunsMeasureNothingForIt) {
  const ModuleNeeds needs = Extract(SourceOf(Snippet("; Stage: Vertex\n"))).value();
  EXPECT_EQ(needs.variants.at(0).entry_points.at(0).stage, std::nullopt);
}

TEST(Pipeline, RefusesMoreThan4096Variants) {
  const auto joint_of = [](uint64_t first_count) {
    Case item("; Stage: Vertex\n; Stage: Fragment\n");
    for (uint32_t id = 0; id < 2; ++id) {
      std::vector<VariantNeeds>& variants = item.stages[id].variants;
      variants.resize(id == 0 ? first_count : 64, VariantNeeds(variants.front()));
      for (size_t i = 0; i < variants.size(); ++i) variants[i].values = {{id, i}};
    }
    return item.Joint();
  };
  EXPECT_EQ(joint_of(64).variants.size(), 4096);
  EXPECT_EQ(Check(joint_of(65), {}).findings.at(0).message,
            "the stages' specialization values make more than 4,096 variants, so none was judged");
}

// The name and the scope of each variant of a pipeline whose two stages have these.
using Scoped = std::vector<std::pair<std::string, VariantScope>>;
Scoped Combine(const Scoped& of_vertex, const Scoped& of_fragment) {
  Case item("; Stage: Vertex\n; Stage: Fragment\n");
  for (size_t i = 0; i < 2; ++i) {
    std::vector<VariantNeeds>& variants = item.stages[i].variants;
    const VariantNeeds plain = std::exchange(variants, {}).front();
    for (const auto& [name, scope] : i == 0 ? of_vertex : of_fragment) {
      variants.push_back(plain);
      variants.back().name = name;
      variants.back().scope = scope;
    }
  }
  Scoped combined;
  const ModuleNeeds joint = item.Joint();
  for (const VariantNeeds& it : joint.variants) combined.emplace_back(it.name, it.scope);
  return combined;
}

TEST(Pipeline, NamedVariantsGoWithTheirNamesakesAndNoneIsLeftOut) {
  EXPECT_EQ(Combine({{"a", {}}, {"b", {}}}, {{"b", {}}, {"a", {}}, {"c", {}}}),
            (Scoped{{"a", {}}, {"b", {}}, {"a c", {}}, {"b c", {}}}));
}

TEST(Pipeline, AVariantIsForTheDevicesThatAreGivenEveryStage) {
  EXPECT_EQ(Combine({{"a", {.profiles = {"x", "y"}}}, {"", {.excluded_profiles = {"x", "y"}}}},
                    {{"a", {.profiles = {"x"}}}, {"", {.excluded_profiles = {"x"}}}}),
            (Scoped{{"a", {.profiles = {"x"}}},
                    {"a", {.profiles = {"y"}, .excluded_profiles = {"x"}}},
                    {"", {.excluded_profiles = {"x", "y", "x"}}}}));

  const auto sized = [](std::vector<int64_t> values) {
    return VariantScope{.properties = {vk::Property::subgroupSize},
                        .values = std::move(values),
                        .measured_values = {{32}, {64}}};
  };
  const Scoped by_size = {{"a", sized({32})}, {"a", sized({64})}};
  EXPECT_EQ(Combine(by_size, by_size), by_size);
  EXPECT_EQ(Combine({{"a", sized({})}}, {{"", {}}}), (Scoped{{"a", sized({})}}));
}

TEST(Pipeline, NestedStructuresCostNoMoreThanTheirText) {
  std::string types = "%n0 = OpTypeStruct %f32 %f32\n";
  for (int i = 1; i <= 60; ++i)
    absl::StrAppend(&types, "%n", i, " = OpTypeStruct %n", i - 1, " %n", i - 1, "\n");
  const auto stage = [&](std::string_view model, std::string_view storage) {
    const std::string text =
        absl::StrCat("; Stage: ", model, "\n", types, "%v = OpVariable %p_", storage, "_n60 ",
                     storage, "\nOpDecorate %v Location 0\n");
    return Extract(SourceOf(Snippet(text)),
                   {.validation = ExtractOptions::Validation::kNone, .stages = true})
        .value();
  };
  const ModuleNeeds vertex = stage("Vertex", "Output");
  EXPECT_LT(vertex.variants.at(0).entry_points.at(0).stage->outputs.variables.size(), 1000);
}

}  // namespace
}  // namespace spvfit
