#include "rules/lint/offers.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// Vulkan, "Vulkan Environment for SPIR-V", "Capabilities" and "Extensions".
void Restate(std::string_view noun, std::span<const vk::Condition> enables,
             std::string_view forbidden_vuid, std::string_view unmet_vuid, Finding& finding) {
  const std::string what = absl::StrCat(noun, " ", finding.subject);
  if (enables.empty()) {
    finding.message = absl::StrCat("Vulkan does not allow ", what);
  } else {
    finding = Lacking(what, enables, finding.uncertain ? Offer::kUnknown : Offer::kNo);
  }
  finding.vuid = enables.empty() ? forbidden_vuid : unmet_vuid;
}

}  // namespace

Finding NotOffered(std::string_view noun, std::string_view name, Offer offer) {
  const bool uncertain = offer == Offer::kUnknown;
  return {.message = absl::StrCat(
              noun, " ", name,
              uncertain ? " may not be offered: the profile does not say" : " is not offered"),
          .subject = std::string(name),
          .uncertain = uncertain};
}

Offer MeetsAny(const Target& target, std::span<const vk::Condition> conditions) {
  Offer best = Offer::kNo;
  for (const vk::Condition condition : conditions) best = std::max(best, target.Meets(condition));
  return best;
}

Offer Meets(const Target& target, const FeatureNeed& need) {
  return need.only_if && target.Meets(*need.only_if) == Offer::kNo ? Offer::kYes
                                                                   : MeetsAny(target, need.any_of);
}

Finding Lacking(std::string_view what, std::span<const vk::Condition> any_of, Offer offer) {
  std::vector<std::string> descriptions;
  for (const vk::Condition condition : any_of) descriptions.push_back(vk::Describe(condition));
  const std::vector<std::string_view> views(descriptions.begin(), descriptions.end());
  const bool uncertain = offer == Offer::kUnknown;
  return {.message = absl::StrCat(what, " needs ", Listed(views, "or"),
                                  uncertain ? ", of which the profile says nothing" : ""),
          .subject = vk::SubjectOf(any_of.front()),
          .uncertain = uncertain};
}

bool RestateForVulkan(const FitFacts& facts, Capability capability, Finding& finding) {
  const std::vector<vk::Condition> enables = vk::EnablesOf(capability);
  const bool named = std::ranges::any_of(facts.needs.features, [&](const FeatureNeed& need) {
    return Meets(facts.target, need) <= facts.target.Offers(capability) &&
           std::ranges::find_first_of(need.any_of, enables) != need.any_of.end();
  });
  Restate("capability", enables, "VUID-VkShaderModuleCreateInfo-pCode-08739",
          "VUID-VkShaderModuleCreateInfo-pCode-08740", finding);
  return !named;
}

void RestateForVulkan(Extension extension, Finding& finding) {
  Restate("extension", vk::EnablesOf(extension), "VUID-VkShaderModuleCreateInfo-pCode-08741",
          "VUID-VkShaderModuleCreateInfo-pCode-08742", finding);
}

void NoteOpenClOptions(const Target& target, std::vector<std::string_view> options,
                       Finding& finding) {
  if (target.profile().opencl.value().api != cl::Api::kLevelZero)
    std::erase_if(options, [](std::string_view name) { return name.starts_with("ZE_"); });
  finding.notes.push_back(options.empty()
                              ? "no OpenCL feature or extension that spvfit knows brings it; if "
                                "the driver takes it, list it at the top level of the profile"
                              : absl::StrCat("it comes with ", Listed(options, "or")));
}

}  // namespace spvfit
