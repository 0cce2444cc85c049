#include <algorithm>

#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "rules/findings/rule.h"
#include "rules/lint/fit/recompile.h"

namespace spvfit {
namespace {

// If it does not, the module uses what the target's version of Vulkan lacks, such as a subgroup's
// scope, and recompiling would fail.
bool MeetsLiftedRules(const FitFacts& facts) {
  const auto& vulkan = facts.needs.validity.vulkan;
  if (!vulkan || facts.target.api() != Api::kVulkan) return true;
  return std::ranges::all_of(vulkan->lifted, [&](const LiftedRule& rule) {
    return std::ranges::any_of(rule.any_of, [&](vk::Condition it) {
      return it.kind != vk::Condition::kApi || facts.target.Meets(it) == Offer::kYes;
    });
  });
}

Finding TooNew(const FitFacts& facts, Version version, bool uncertain) {
  const ModuleNeeds& needs = facts.needs;
  const Version offered = facts.target.version();
  Finding finding{.message = absl::StrCat(
                      "the module ", version == needs.declared.version ? "is" : "needs", " SPIR-V ",
                      ToString(version), "; the highest version is ", ToString(offered),
                      uncertain ? " or, for all that the profile says, higher" : ""),
                  .subject = "version"};
  if (needs.unknown_words.empty() && needs.lowest.version <= offered) {
    if (MeetsLiftedRules(facts))
      finding.help = "no instruction needs that version: " + RecompileAdvice(needs, offered);
  } else if (const std::optional<Blame>& blame = needs.version_blames.needed) {
    finding.site = blame->site;
    finding.notes.push_back(
        absl::StrCat(blame->what, " needs SPIR-V ", ToString(needs.needed.version)));
  }
  if (facts.target.api() == Api::kVulkan) {
    finding.vuid = "VUID-VkShaderModuleCreateInfo-pCode-08737";
    if (version == k1_4 && offered == k1_3)
      finding.notes.emplace_back("a Vulkan 1.1 device takes SPIR-V 1.4 only with VK_KHR_spirv_1_4");
  }
  return finding;
}

void Check(const FitFacts& facts, Reporter& out) {
  const Version version = std::max(facts.needs.declared.version, facts.needs.selected.version);
  if (version <= facts.target.version()) return;
  const auto& device = facts.target.profile().opencl;
  const bool uncertain = device && device->unknown.contains(cl::kIlVersions);
  out.AddUnless(uncertain ? Offer::kUnknown : Offer::kNo,
                [&] { return TooNew(facts, version, uncertain); });
}

}  // namespace

const Rule rules::kUnsupportedVersion = {
    .name = "unsupported-version",
    .summary = "The target does not take the module's SPIR-V version.",
    .explanation = R"(
A driver refuses a module whose version is above its own, whatever the instructions are. The
finding says whether any instruction needs the higher version; if none does, recompile for a
lower one, or rewrite the module with `spvfit fix --to-version`.
)",
    .check_fit = Check,
};

}  // namespace spvfit
