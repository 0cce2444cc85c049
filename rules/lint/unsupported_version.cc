#include <algorithm>

#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "rules/lint/rule.h"
#include "rules/solve/blame.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  const Version declared = analysis.declared.version;
  const Version offered = facts.target.version();
  const Version version = std::max(declared, analysis.selected.version);
  if (version <= offered) return;
  Finding finding{
      .message = absl::StrCat("the module ", version == declared ? "is" : "needs", " SPIR-V ",
                              ToString(version), "; the highest version is ", ToString(offered)),
      .subject = "version",
      .declaration = "version"};
  if (analysis.module.unknown_tokens().empty() &&
      ResolveLowest(analysis.needs, analysis.declared, analysis.needed).version <= offered) {
    finding.help =
        absl::StrCat("no instruction needs that version: recompile for SPIR-V ", ToString(offered));
  } else if (const auto reason = WhyMinVersion(analysis.needs, analysis.needed)) {
    finding.site = reason->site;
    finding.notes.push_back(
        absl::StrCat(reason->what, " needs SPIR-V ", ToString(analysis.needed.version)));
  }
  if (facts.target.api() == Api::kVulkan) {
    finding.vuid = "VUID-VkShaderModuleCreateInfo-pCode-08737";
    if (version == k1_4 && offered == k1_3)
      finding.notes.emplace_back("a Vulkan 1.1 device takes SPIR-V 1.4 only with VK_KHR_spirv_1_4");
  }
  if (const auto& device = facts.target.profile().opencl;
      device && device->unknown.contains(cl::kIlVersions)) {
    finding.message += " or, for all that the profile says, higher";
    finding.uncertain = true;
  }
  findings.push_back(std::move(finding));
}

}  // namespace

const Rule rules::kUnsupportedVersion = {
    .name = "unsupported-version",
    .summary = "The target does not take the module's SPIR-V version.",
    .explanation = R"(
A driver refuses a module whose version is above its own, whatever the instructions are. The
finding says whether any instruction needs the higher version; if none does, recompile for a
lower one.
)",
    .check_fit = Check,
};

}  // namespace spvfit
