// Whether `reach` agrees with `check` on every built-in device, and whether its steps are true.

#include "spvfit/engine/reach.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "spvfit/sources/languages.h"
#include "tools/dev/conformance/suite.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

// `check` words every finding for every target, which is slow, so the groups share their modules.
constexpr size_t kModules = 80;
constexpr size_t kGroups = 200;
constexpr size_t kLargestGroup = 4;
constexpr size_t kLargestModule = size_t{32} << 10;

template <typename T>
T OrThrow(absl::StatusOr<T> result) {
  if (!result.ok()) throw std::runtime_error(std::string(result.status().message()));
  return *std::move(result);
}

std::vector<std::string> SomeModules(std::span<const CorpusEntry> corpus, std::mt19937& random) {
  std::vector<std::string> paths;
  for (const CorpusEntry& entry : corpus) {
    if (entry.valid && entry.path.extension() == ".spv" &&
        std::filesystem::file_size(entry.path) <= kLargestModule)
      paths.push_back(entry.path.string());
  }
  std::vector<std::string> some;
  while (some.size() < kModules && !paths.empty()) {
    std::swap(paths[random() % paths.size()], paths.back());
    some.push_back(std::move(paths.back()));
    paths.pop_back();
  }
  return some;
}

void CompareVerdicts(Suite& suite, std::span<const CorpusEntry> corpus) {
  std::mt19937 random(1);
  const std::vector<std::string> paths = SomeModules(corpus, random);
  CheckRequest check = {.selection = {.paths = paths, .isolated = true}};
  // Only verdicts are wanted, and they depend on no choice of rules.
  check.rules.select = {"malformed-module"};
  for (const std::string_view name : BuiltInFleetNames())
    std::ranges::move(OrThrow(LoadFleet(std::string(name))).targets,
                      std::back_inserter(check.targets));
  std::map<std::string, std::vector<Verdict>> by_path;
  for (ModuleResult& module : OrThrow(Engine().Check(check)).modules)
    by_path[module.path] = std::move(module.verdicts);

  std::map<Verdict, size_t> seen;
  for (size_t group = 0; group < kGroups; ++group) {
    ReachRequest request = {.selection = {.isolated = true}};
    std::vector expected(check.targets.size(), Verdict::kFits);
    for (size_t i = 0; i <= group % kLargestGroup; ++i) {
      const std::string& path =
          request.selection.paths.emplace_back(paths[random() % paths.size()]);
      std::ranges::transform(expected, by_path.at(path), expected.begin(), std::ranges::max);
    }
    std::vector<Verdict> actual;
    for (const FleetReach& reach : OrThrow(Engine().Reach(request)).fleets)
      actual.insert(actual.end(), reach.verdicts.begin(), reach.verdicts.end());
    suite.Expect(actual == expected, absl::StrCat("reach of group ", group),
                 "differs from check, with " + request.selection.paths.front());
    for (const Verdict verdict : actual) ++seen[verdict];
  }
  suite.Expect(seen.size() == 3, "reach", "the groups do not meet every verdict");
}

// Each need of these shaders is set by a macro, a specialization constant or the target.
constexpr std::string_view kCompute = R"(#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : enable
layout(local_size_x = 1) in;
layout(constant_id = 0) const int WORDS = 1;
shared uint tile[WORDS];
layout(set = SETS - 1, binding = 0) buffer Data { uint data[]; };
void main() {
  tile[data[0]] = data[1];
  data[2] = tile[data[3]];
#if shaderInt64
  data[4] = uint(uint64_t(data[5]) * data[6] >> 32);
#endif
#if shaderFloat64
  data[7] = uint(double(data[8]) / data[9]);
#endif
})";

constexpr std::string_view kFragment = R"(#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : enable
layout(push_constant) uniform Push { uint words[PUSHED / 4]; };
#if OUTPUTS
layout(location = 0) out uint colour;
#endif
void main() {
  uint value = words[0];
#if shaderInt16
  value = uint(uint16_t(value) * uint16_t(words[1]));
#endif
#if OUTPUTS
  colour = value;
#else
  gl_FragDepth = float(value);
#endif
})";

// By the subject of the step that changes it: an amount, or whether a feature is used.
using Knobs = std::map<std::string, int64_t>;

FleetReach ReachWith(const Knobs& knobs, const std::string& fleet) {
  const Scratch project;
  project.Write("a.comp", kCompute);
  project.Write("b.frag", kFragment);
  const auto target =
      std::ranges::find(kGlslTargets, knobs.at("version"), &GlslTarget::spirv_minor);
  const std::string config = absl::Substitute(
      "{paths: [.], sources: [{paths: ['*'], target: $0, defines: {SETS: $1, PUSHED: $2, "
      "shaderInt64: $3, shaderFloat64: $4, shaderInt16: $5, OUTPUTS: $6}}]}",
      target->name, knobs.at("maxBoundDescriptorSets"), knobs.at("maxPushConstantsSize"),
      knobs.at("shaderInt64"), knobs.at("shaderFloat64"), knobs.at("shaderInt16"),
      knobs.at("maxFragmentOutputAttachments"));
  const Selection selection = {
      .config_file = project.Write("spvfit.yaml", config),
      .specs = {absl::StrCat("0=", knobs.at("maxComputeSharedMemorySize") / 4)}};
  return std::move(OrThrow(Engine().Reach({selection, {fleet}})).fleets.front());
}

void ConfirmSteps(Suite& suite) {
  std::mt19937 random(2);
  const auto pick = [&](std::vector<int64_t> values) { return values[random() % values.size()]; };
  size_t confirmed = 0;
  for (const char* fleet : {"android", "android", "android", "windows", "linux", "macos", "ios"}) {
    Knobs knobs = {{"version", pick({3, 4, 5, 6})},
                   {"maxBoundDescriptorSets", pick({5, 8, 9})},
                   {"maxPushConstantsSize", pick({128, 256, 512})},
                   {"maxComputeSharedMemorySize", pick({20'000, 40'000, 65'536})},
                   {"maxFragmentOutputAttachments", 1},
                   {"maxFragmentCombinedOutputResources", 1},
                   {"shaderInt64", pick({0, 1})},
                   {"shaderFloat64", pick({0, 1})},
                   {"shaderInt16", pick({0, 1})}};
    const FleetReach reach = ReachWith(knobs, fleet);
    size_t fits = reach.total.fits;
    for (const ReachStep& step : reach.steps) {
      for (const ReachChange& change : step.changes)
        knobs.at(change.cause.subject) = std::max<int64_t>(change.to, 0);
      fits += step.gain;
      suite.ExpectEqual(
          absl::StrCat("the step for ", step.changes.front().cause.subject, " on ", fleet),
          absl::StrCat(ReachWith(knobs, fleet).total.fits), absl::StrCat(fits));
      ++confirmed;
    }
  }
  suite.Expect(confirmed >= 20, "reach", "there are too few steps to confirm");
}

}  // namespace

void CompareReach(Suite& suite, std::span<const CorpusEntry> corpus) {
  CompareVerdicts(suite, corpus);
  ConfirmSteps(suite);
}

}  // namespace spvfit
