#include "rules/lint/fit/offers.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "profiles/opencl/options.h"
#include "rules/lint/fit/recompile.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// Vulkan, "Vulkan Environment for SPIR-V", "Capabilities" and "Extensions".
struct DeclarationKind {
  std::string_view noun;
  std::string_view forbidden_vuid;
  std::string_view unmet_vuid;
};
constexpr DeclarationKind kCapability = {"capability", "VUID-VkShaderModuleCreateInfo-pCode-08739",
                                         "VUID-VkShaderModuleCreateInfo-pCode-08740"};
constexpr DeclarationKind kExtension = {"extension", "VUID-VkShaderModuleCreateInfo-pCode-08741",
                                        "VUID-VkShaderModuleCreateInfo-pCode-08742"};

Finding NotEnabled(const DeclarationKind& kind, std::string_view name,
                   std::span<const vk::Condition> enables, Offer offer) {
  const std::string what = absl::StrCat(kind.noun, " ", name);
  if (enables.empty() && offer == Offer::kUnknown) {
    return {
        .message = absl::StrCat(
            what, " is newer than spvfit's Vulkan registry, so what enables it is unknown"),
        .subject = std::string(name),
        .help = absl::StrCat("if the device has it, list it in the profile's `",
                             kind.noun == kCapability.noun ? "capabilities" : "extensions", "`")};
  }
  Finding finding = enables.empty()
                        ? Finding{absl::StrCat("Vulkan does not allow ", what), std::string(name)}
                        : Lacking(what, enables, offer);
  finding.vuid = enables.empty() ? kind.forbidden_vuid : kind.unmet_vuid;
  return finding;
}

// Which of OpenCL's features and extensions would bring a declaration.
std::string OpenClNote(const Target& target, std::vector<std::string_view> options) {
  if (target.profile().opencl.value().api != cl::Api::kLevelZero)
    std::erase_if(options, [](std::string_view name) { return name.starts_with("ZE_"); });
  return options.empty() ? "no OpenCL feature or extension that spvfit knows brings it; if "
                           "the driver takes it, list it at the top level of the profile"
                         : absl::StrCat("it comes with ", Listed(options, "or"));
}

void AddBlame(const ModuleNeeds& needs, const Names& names, const Blame* blame, Finding& finding) {
  const std::string_view name = names.List().front();
  finding.declaration = name;
  finding.site = needs.DeclarationOf(name);
  if ((names - needs.comparison.unneeded).empty()) {
    finding.notes.push_back(absl::StrCat(name, " is declared, but not needed"));
    finding.help = "`spvfit fix` removes it";
    finding.fixable = true;
  } else if (blame != nullptr) {
    finding.site = blame->site;
    finding.notes.push_back(absl::StrCat(blame->what, " needs ", name));
    if ((names - needs.debug_only).empty())
      finding.help = "only debug information needs it: build without, or strip it";
  } else {
    finding.notes.push_back(absl::StrCat(name, " is declared, and the module may rely on it"));
  }
}

template <typename T>
Finding InTermsOfApi(const Target& target, const DeclarationKind& kind, T item) {
  const Offer offer = target.Offers(item);
  if (target.api() == Api::kVulkan)
    return NotEnabled(kind, NameOf(item), vk::EnablesOf(item), offer);
  Finding finding = NotOffered(kind.noun, NameOf(item), offer);
  if (target.api() == Api::kOpenCl)
    finding.notes.push_back(OpenClNote(target, cl::OptionsFor(item)));
  return finding;
}

}  // namespace

Finding NotOffered(std::string_view noun, std::string_view name, Offer offer) {
  const bool uncertain = offer == Offer::kUnknown;
  return {.message = absl::StrCat(
              noun, " ", name,
              uncertain ? " may not be offered: the profile does not say" : " is not offered"),
          .subject = std::string(name)};
}

Offer MeetsAny(const Target& target, std::span<const vk::Condition> conditions) {
  Offer best = Offer::kNo;
  for (const vk::Condition condition : conditions) best = std::max(best, target.Meets(condition));
  return best;
}

Offer Meets(const Target& target, const FeatureNeed& need) {
  if (need.unless_limit && target.Meets(need.any_of.front()) == Offer::kNo &&
      target.ValueOf(*need.unless_limit).guaranteed.value_or(0) != 0)
    return Offer::kYes;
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
          .subject = vk::SubjectOf(any_of.front())};
}

Finding NotOffered(const FitFacts& facts, Capability capability) {
  const ModuleNeeds& needs = facts.needs;
  const bool is_needed = (needs.needed.capabilities | needs.needed.implied).contains(capability);
  Finding finding = InTermsOfApi(facts.target, kCapability, capability);
  AddBlame(needs, {.capabilities = {capability}},
           is_needed ? needs.BlameFor(NameOf(capability)) : nullptr, finding);
  return finding;
}

Finding NotOffered(const FitFacts& facts, Extension extension) {
  Finding finding = InTermsOfApi(facts.target, kExtension, extension);
  const Blame* blame = facts.needs.BlameFor(NameOf(extension));
  AddBlame(facts.needs, {.extensions = {extension}}, blame, finding);
  if (finding.help.empty() && blame != nullptr && blame->core_version <= facts.target.version() &&
      blame->core_version > facts.needs.declared.version)
    finding.help = "a later version needs no extension for it: " +
                   RecompileAdvice(facts.needs, blame->core_version);
  return finding;
}

}  // namespace spvfit
