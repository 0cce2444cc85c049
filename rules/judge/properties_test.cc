// Seeded properties, over the modules of every fixture.

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <random>

#include "absl/strings/substitute.h"
#include "analyzer/module/operands.h"
#include "gtest/gtest.h"
#include "profiles/builtin/builtin.h"
#include "profiles/load/load.h"
#include "rules/extract/extract.h"
#include "rules/fix/declarations.h"
#include "rules/judge/check.h"
#include "rules/views/enable/obstacles.h"
#include "rules/views/enable/plan.h"
#include "rules/views/lock/lock.h"
#include "rules/views/usage/usage.h"
#include "rules/views/why/why.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

struct Sample {
  std::string name;
  Source source;
  ModuleNeeds needs = *Extract(source);
};

Module Edited(const Module& module, const Edit& edit) {
  return std::get<Module>(Load(ApplyToWords(module, edit)));
}

Module FixedCopy(const Module& module) { return Edited(module, PlanFix(Analysis(module))); }

// With their declarations fixed, so that most are valid.
std::vector<Sample> ReadSamples() {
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

const std::vector<Sample>& Samples() {
  static const std::vector<Sample> kSamples = ReadSamples();
  return kSamples;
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

auto NeedsOf(const Source& source) {
  const ModuleNeeds needs = *Extract(source, {.validation = ExtractOptions::Validation::kNone});
  const Triple& needed = needs.needed;
  return std::tuple(needed.List(), ToString(needed.version), ToString(needed.max_version),
                    needs.comparison.undecided.List(), UsageOf(needs));
}

TEST(Properties, RenumberingIdsChangesNoNeed) {
  std::mt19937 random(1);
  for (const Sample& sample : Samples()) {
    EXPECT_EQ(NeedsOf({Renumbered(sample.source.module, random)}), NeedsOf(sample.source))
        << sample.name;
  }
}

TEST(Properties, FixingTwiceEqualsFixingOnce) {
  std::mt19937 random(2);
  for (const Sample& sample : Samples()) {
    // Start from declarations that are too few and too many.
    const Declared declared = DeclaredBy(sample.source.module);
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
    const std::vector<Verdict> verdicts = Check(sample.needs, targets).verdicts;
    for (size_t i = 0; i < verdicts.size(); i += 2) {
      if (verdicts[i] != Verdict::kFits) continue;
      ++fits;
      EXPECT_NE(verdicts[i + 1], Verdict::kDoesNotFit)
          << sample.name << " on " << targets[i].name();
    }
  }
  EXPECT_GT(fits, 500);
}

// Some of the built-in profiles, each with a random half of its features taken away, and whole.
std::vector<Target> RandomTargets(std::mt19937& random) {
  std::vector<Target> targets;
  for (const BuiltinProfile& builtin : BuiltinProfiles()) {
    if (random() % 10 != 0 && builtin.name != "geforce-rtx-5090" && builtin.name != "opencl-3.0")
      continue;
    Profile profile = *LoadProfile(std::string(builtin.name));
    targets.emplace_back(profile);
    if (!profile.vulkan) continue;
    for (const vk::Feature it : vk::FeatureSet(profile.vulkan->features)) {
      if (random() % 2 == 0) profile.vulkan->features.erase(it);
    }
    targets.emplace_back(profile);
  }
  return targets;
}

TEST(Properties, AVerdictIsTheSameWithOrWithoutWords) {
  std::mt19937 random(4);
  const std::vector<Target> targets = RandomTargets(random);
  for (const Sample& sample : Samples()) {
    const ModuleNeeds& needs = sample.needs;
    for (const Target& target : targets) {
      EXPECT_EQ(Fits(needs, target), Check(needs, {&target, 1}).verdicts.front())
          << sample.name << " on " << target.name();
    }
  }
}

// Whether a finding is about something that the module needs, and not about its validity.
bool IsAboutANeed(const Finding& finding) {
  return finding.is_error() &&
         (finding.rule == &rules::kLimitExceeded || finding.rule->name.starts_with("unsupported-"));
}

TEST(Properties, WhyExplainsAndTheLockRecordsEachNeedThatCheckReports) {
  std::mt19937 random(5);
  const std::vector<Target> targets = RandomTargets(random);
  std::set<const Rule*> rules_seen;
  for (const Sample& sample : Samples()) {
    const ModuleNeeds& needs = sample.needs;
    const LockEntry entry = LockEntryOf(needs);
    for (const Finding& finding : Check(needs, targets).findings) {
      // A module's version may be higher than any instruction needs, and a private name is no need.
      if (!IsAboutANeed(finding) || finding.subject == "version" ||
          finding.subject.starts_with("SPV_ACME"))
        continue;
      SCOPED_TRACE(sample.name + ": " + finding.message);
      rules_seen.insert(finding.rule);
      const absl::StatusOr<std::string> name = ResolveWhyName(finding.subject);
      ASSERT_TRUE(name.ok()) << name.status();
      EXPECT_FALSE(ExplainNeed(needs, *name).empty());
      EXPECT_TRUE(std::ranges::any_of(entry.items, [&](const auto& item) {
        const auto& [key, value] = item;
        return value.site == finding.site || key.second == finding.declaration ||
               LockEntry::SubjectOf(key) == finding.subject;
      }));
    }
  }
  EXPECT_GE(rules_seen.size(), 6);
}

// A module may stand in for another if the other's lock entry lets it pass.
TEST(Properties, AModuleThatPassesAnothersLockFitsWhereverThatFits) {
  std::mt19937 random(6);
  const std::vector<Target> targets = RandomTargets(random);
  struct Judged {
    std::string name;
    ModuleNeeds needs;
    LockEntry entry;
    CheckResult result;
  };
  std::vector<Judged> all;
  for (const Sample& sample : Samples()) {
    const ModuleNeeds& needs = sample.needs;
    all.push_back({sample.name, needs, LockEntryOf(needs), Check(needs, targets)});
  }
  size_t passed = 0;
  for (size_t i = 0; i < 8 * all.size(); ++i) {
    // Neighbours come from one file, and so differ little.
    const Judged& locked = all[i % all.size()];
    const Judged& changed = all[(i + 1 + (random() % 8)) % all.size()];
    const Findings against_lock =
        Check(changed.needs, {}, {.current = &changed.entry, .locked = &locked.entry}).findings;
    if (std::ranges::any_of(against_lock, &Finding::is_error)) continue;
    ++passed;
    for (const Finding& finding : changed.result.findings) {
      if (!IsAboutANeed(finding)) continue;
      EXPECT_NE(locked.result.verdicts[*finding.target], Verdict::kFits)
          << changed.name << ", locked as " << locked.name << ": " << finding.message;
    }
  }
  EXPECT_GT(passed, 500);
}

LockEntry::Item LockedLimit(std::string_view instructions, const std::string& limit) {
  const Source source = {FixedCopy(LoadText(Snippet(instructions)))};
  return LockEntryOf(*Extract(source)).items.at({LockEntry::kLimit, limit});
}

// Nine locations for 224 vertices are within the 32,768 bytes that every device has. For 225 they
// are too, until a device rounds the count up to 256.
TEST(Lock, MeshMemoryIsGuaranteedOnlyIfItIsAfterRounding) {
  for (const int vertices : {224, 225}) {
    const std::string mesh = absl::Substitute(R"(; Version: 1.4
; Stage: MeshEXT
OpExecutionMode %main OutputVertices $0
OpExecutionMode %main OutputPrimitivesEXT 1
OpExecutionMode %main OutputTrianglesEXT
%out = OpVariable %p_Output_a$0_a9_v4f32 Output
OpDecorate %out Location 0)",
                                              vertices);
    EXPECT_EQ(LockedLimit(mesh, "maxMeshOutputMemorySize").is_guaranteed(), vertices == 224);
  }
}

TEST(Lock, AnInputAttachmentsIndexIsNewerThanItsCount) {
  for (const int index : {0, 5}) {
    const std::string shader = absl::Substitute(R"(; Version: 1.4
; Stage: Fragment
%image = OpTypeImage %f32 SubpassData 0 0 0 2 Unknown
%in = OpVariable %p_UniformConstant_image UniformConstant
OpDecorate %in DescriptorSet 0
OpDecorate %in Binding 0
OpDecorate %in InputAttachmentIndex $0)",
                                                index);
    const LockEntry::Item item = LockedLimit(shader, "maxPerStageDescriptorInputAttachments");
    EXPECT_EQ(std::pair(item.amount, item.since_format),
              (std::pair<int64_t, int>(index + 1, index == 0 ? 1 : 2)));
  }
}

TEST(Properties, ModulesFitTheDeviceThatTheirPlanDescribes) {
  std::mt19937 random(7);
  std::vector<Target> devices;
  for (int minor = 0; vk::IsKnownVersion(minor); ++minor) devices.push_back(FullestDevice(minor));
  size_t planned = 0;
  for (const Sample& sample : Samples()) {
    const ModuleNeeds& needs = sample.needs;
    const int api_minor = random() % devices.size();
    const Target& fullest = devices[api_minor];
    if (std::ranges::any_of(KeepObstacles(Check(needs, {&fullest, 1}).findings),
                            &Finding::is_error))
      continue;
    const DevicePlan plan = PlanDevice({{&needs}}, api_minor);
    // A caveat says that the plan alone does not settle it.
    if (!plan.caveats.empty()) continue;
    ++planned;
    const Target least(ProfileOf(plan));
    for (const Finding& finding : Check(needs, {&least, 1}).findings)
      EXPECT_FALSE(IsAboutANeed(finding)) << sample.name << ": " << finding.message;
  }
  EXPECT_GT(planned, 300);
}

}  // namespace
}  // namespace spvfit
