// Whether `fix --to-version` gives valid modules, with SPIRV-Tools' validator as the judge.

#include "profiles/vulkan/versions.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "analyzer/spirv_tools/spirv_tools.h"
#include "rules/findings/fault_finding.h"
#include "rules/fix/draft.h"
#include "rules/fix/fix.h"
#include "rules/infer/declared.h"
#include "tools/dev/conformance/suite.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

bool PassesFor(int vulkan_minor, const Module& module) {
  return !Validate(module.words(), {.vulkan_minor = vulkan_minor});
}

bool TracesRaysOrMeshes(const Module& module) {
  using enum Capability;
  return !(DeclaredBy(module).enabled &
           CapabilitySet{RayTracingKHR, RayTracingNV, RayQueryKHR, MeshShadingEXT, MeshShadingNV})
              .empty();
}

// What an application binds to, and what a debugger shows.
std::vector<std::vector<uint32_t>> LandmarksOf(const Module& module) {
  using spv::Decoration;
  std::vector<std::vector<uint32_t>> landmarks;
  const auto add = [&](Instruction it) {
    landmarks.emplace_back(it.words().begin(), it.words().end());
  };
  module.ForEach({Op::OpMemberName, Op::OpString, Op::OpLine}, add);
  for (const Instruction it : module.All(Op::OpName)) {
    if (!module.Def(it.arg(0)).is(Op::OpTypeSampledImage)) add(it);
  }
  for (const Decoration kind : {Decoration::DescriptorSet, Decoration::Binding,
                                Decoration::Location, Decoration::Offset, Decoration::SpecId}) {
    for (const Decorations::Entry& it : module.decorations().All(kind)) add(it.instruction);
  }
  return landmarks;
}

// Takes each module to a version, and gives how many then pass for the Vulkan that brought it.
size_t Convert(Suite& suite, std::span<const ValidModule* const> modules, Version version) {
  const int vulkan_minor = vk::LowestApiMinor(version);
  size_t passed = 0;
  std::map<std::string, size_t> obstacles;
  for (const ValidModule* it : modules) {
    const std::string bytes = BytesOf(it->module);
    const Fixed fixed = Fix(std::get<Source>(ReadSource(bytes)), bytes, {.version = version});
    suite.Expect(!fixed.refusal, it->name, "is called invalid");
    if (fixed.is_refused) {
      const std::string message = FindingFor(fixed.obstacle.value_or(Fault())).message;
      ++obstacles[message.substr(0, message.find(" for operand"))];
      continue;
    }
    const Module result = std::get<Module>(Load(fixed.bytes));
    suite.Expect(result.version() == version && LandmarksOf(result) == LandmarksOf(it->module),
                 it->name,
                 "does not become " + ToString(version) + " with its bindings, names and lines");
    if (PassesFor(vulkan_minor, result)) {
      ++passed;
      continue;
    }
    // Vulkan 1.1 made this part of the core.
    suite.Expect(
        !Validate(result.words(), {.vulkan_minor = vulkan_minor, .relaxed_block_layout = true}),
        it->name, "is invalid for Vulkan as " + ToString(version));
    ++obstacles["(written, but needs VK_KHR_relaxed_block_layout)"];
  }
  suite.Record(absl::StrCat("  to ", ToString(version), ", and valid for Vulkan 1.", vulkan_minor,
                            ": ", passed));
  for (const auto& [message, count] : obstacles)
    suite.Record(absl::StrCat("  ", absl::Dec(count, absl::kSpacePad5), " ", message));
  return passed;
}

// `check` does not validate a result that has only lost idle words.
void ExpectDroppingKeepsValid(Suite& suite, const ValidModule& valid) {
  const auto laxest = [](Version version) {
    return ValidationOptions{.vulkan_minor = vk::LowestApiMinor(version),
                             .scalar_block_layout = true,
                             .local_size_id = true};
  };
  for (const Version version : {k1_1, k1_3}) {
    if (valid.module.version() <= version) continue;
    const Draft draft(valid.module, version, std::nullopt);
    if (draft.obstacle() ||
        std::ranges::count(draft.rewrites(), Rewrite::kRestates, &Rewrite::kind) != 0)
      continue;
    const std::vector<uint32_t> words = draft.Words();
    const bool stays_valid =
        !Validate(words, laxest(version)) ||
        (!Validate(words) && Validate(valid.module.words(), laxest(valid.module.version())));
    suite.Expect(stays_valid, valid.name,
                 "is invalid once it has only lost words, as " + ToString(version));
  }
}

}  // namespace

void ExerciseVersions(Suite& suite, std::span<const ValidModule> modules) {
  std::vector<const ValidModule*> newer;
  std::vector<const ValidModule*> older;
  for (const ValidModule& it : modules) {
    ExpectDroppingKeepsValid(suite, it);
    if (it.name.ends_with(".spv") && !TracesRaysOrMeshes(it.module) &&
        PassesFor(vk::LowestApiMinor(it.module.version()), it.module))
      (it.module.version() > k1_3 ? newer : older).push_back(&it);
  }
  suite.Record(absl::StrCat(
      "\nVulkan-valid binaries above 1.3, without ray tracing or mesh shading: ", newer.size()));
  const size_t lowered = Convert(suite, newer, k1_3);
  suite.Expect(lowered * 100 >= newer.size() * 95, "fix", "brings fewer than 95 % down to 1.3");
  Convert(suite, newer, k1_0);
  suite.Record(absl::StrCat("The same, up to 1.3: ", older.size()));
  Convert(suite, older, k1_6);
}

}  // namespace spvfit
