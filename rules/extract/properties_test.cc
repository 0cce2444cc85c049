// Seeded properties, over the modules of every fixture.

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <random>

#include "analyzer/module/operands.h"
#include "gtest/gtest.h"
#include "profiles/load/load.h"
#include "rules/fix/fix.h"
#include "rules/lint/check.h"
#include "rules/views/usage.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

struct Sample {
  std::string name;
  Source source;
};

Module Edited(const Module& module, const Edit& edit) {
  return std::get<Module>(Load(ApplyToWords(module, edit)));
}

Module FixedCopy(const Module& module) { return Edited(module, PlanFix(Analysis(module))); }

// With their declarations fixed, so that most are valid.
std::vector<Sample> Samples() {
  std::set<std::filesystem::path> files;
  for (const char* folder : {"testdata/infer", "testdata/lint"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      const std::filesystem::path& path = entry.path();
      if (path.extension() == ".spvasm" && path.stem() != "unknown_instruction") files.insert(path);
    }
  }
  std::vector<Sample> samples;
  for (const std::filesystem::path& file : files) {
    for (const Fixture& fixture : ReadFixtures(file))
      samples.push_back({fixture.name, {FixedCopy(LoadText(Snippet(fixture.text)))}});
  }
  return samples;
}

Module Renumbered(const Module& module, std::mt19937& random) {
  std::vector<uint32_t> words(module.words().begin(), module.words().end());
  std::vector<Id> fresh(size_t{3} * words[3]);
  std::iota(fresh.begin(), fresh.end(), 1);
  std::ranges::shuffle(fresh, random);
  words[3] = fresh.size() + 1;
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    ForEachOperand(module, it, [&](const Operand& operand) {
      if (operand.is_id())
        words[operand.words.data() - module.words().data()] = fresh[operand.words[0]];
    });
  }
  return std::get<Module>(Load(std::move(words)));
}

auto NeedsOf(const Module& module) {
  const Analysis analysis(module);
  const Triple& needed = analysis.needed;
  return std::tuple(needed.List(), ToString(needed.version), ToString(needed.max_version),
                    analysis.comparison.undecided.List(), MeasureUsage(analysis, {{Variant()}}));
}

TEST(Properties, RenumberingIdsChangesNoNeed) {
  std::mt19937 random(1);
  for (const Sample& sample : Samples()) {
    EXPECT_EQ(NeedsOf(Renumbered(sample.source.module, random)), NeedsOf(sample.source.module))
        << sample.name;
  }
}

TEST(Properties, FixingTwiceEqualsFixingOnce) {
  std::mt19937 random(2);
  for (const Sample& sample : Samples()) {
    // Start from declarations that are too few and too many.
    const Declared declared(sample.source.module);
    Edit damage;
    for (const Capability it : declared.capabilities) {
      if (random() % 2 == 0) damage.remove.capabilities.insert(it);
    }
    for (int i = 0; i < 3; ++i) {
      damage.add.capabilities.insert(DenseIndex<Capability>::At(random() % kCapabilityCount));
      damage.add.extensions.insert(static_cast<Extension>(random() % kExtensionCount));
    }
    damage.add = damage.add - declared;
    const Module once = FixedCopy(Edited(sample.source.module, damage));
    const Edit again = PlanFix(Analysis(once));
    EXPECT_EQ((again.add | again.remove).List(), std::vector<std::string_view>()) << sample.name;
  }
}

Profile OfferingMore(Profile profile, std::mt19937& random) {
  VulkanProfile& vulkan = profile.vulkan.value();
  vulkan.api_minor = std::min<int>(4, vulkan.api_minor + (random() % 2));
  for (size_t i = 0; i < vk::kFeatureCount; ++i) {
    if (random() % 2 == 0) vulkan.features.insert(static_cast<vk::Feature>(i));
  }
  for (size_t i = 0; i < vk::kExtensionCount; ++i) {
    // This one says that a device offers less.
    const auto extension = static_cast<vk::Extension>(i);
    if (random() % 2 == 0 && extension != vk::Extension::KHR_portability_subset)
      vulkan.extensions.insert(extension);
  }
  for (auto& [property, value] : profile.limits) {
    if (vk::InfoOf(property).name.starts_with("max") && value < INT32_MAX) value += random() % 1000;
  }
  return profile;
}

TEST(Properties, AProfileThatOffersMoreNeverTurnsAModuleAway) {
  std::mt19937 random(3);
  std::vector<Target> targets;
  for (const char* name :
       {"vulkan-1.0", "android-2022", "vulkan-1.2", "vulkan-1.4", "geforce-rtx-5090"}) {
    const Profile profile = *LoadProfile(name);
    targets.emplace_back(profile);
    targets.emplace_back(OfferingMore(profile, random));
  }
  size_t fits = 0;
  for (const Sample& sample : Samples()) {
    const std::vector<Verdict> verdicts =
        Check(sample.source, Analysis(sample.source.module), {{Variant()}}, targets, {}).verdicts;
    for (size_t i = 0; i < verdicts.size(); i += 2) {
      if (verdicts[i] != Verdict::kFits) continue;
      ++fits;
      EXPECT_NE(verdicts[i + 1], Verdict::kDoesNotFit)
          << sample.name << " on " << targets[i].name();
    }
  }
  EXPECT_GT(fits, 500);
}

}  // namespace
}  // namespace spvfit
