#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

// The other rules report most of this rule's findings, through Reporter::AddUnless().
void Check(const FitFacts& facts, Reporter& out) {
  if (HoldsFor(facts.variant, facts.target) != Offer::kUnknown) return;
  out.Add([&] {
    const std::vector<vk::Property>& properties = facts.variant.scope.properties;
    const auto unstated = std::ranges::find_if(
        properties, [&](vk::Property it) { return !StatedValue(facts.target, it); });
    const bool is_stated = unstated == properties.end();
    const std::string property = vk::NameOf(is_stated ? properties.front() : *unstated);
    return Finding{
        .message = absl::StrCat("a variant takes ", property, " from the device, ",
                                is_stated ? "and was not measured for this one's"
                                          : "and the profile does not state it"),
        .subject = property,
        .help = "state it in a profile that extends this one, or give the variant a number"};
  });
}

}  // namespace

const Rule rules::kUnknownSupport = {
    .name = "unknown-support",
    .verdict = Verdict::kUnknown,
    .summary = "The profile does not say whether the device has what the module needs.",
    .explanation = R"(
A dump of a device may lack a struct, and none lists cooperative matrix shapes. What it does
not say is unknown, never assumed, so the verdict is `unknown` unless something else fails.

Extend the profile with what you know of the device, or pass `--allow-unknown`.
)",
    .check_fit = Check,
};

}  // namespace spvfit
