#include "spvfit/report/fix_advice.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "spvfit/report/screen.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

bool PlainFixIsEnough(const ModuleResult& module, size_t target) {
  return target < module.fits_once_fixed.size() && module.fits_once_fixed[target] &&
         module.verdicts[target] > Verdict::kFits;
}

bool ProfileFixIsEnough(const ModuleResult& module, size_t target) {
  return std::ranges::binary_search(module.fits_once_fixed_for, target) &&
         module.verdicts[target] > Verdict::kFits;
}

}  // namespace

std::string FixAdviceText(const ReportContext& context, const ModuleResult& module) {
  std::vector<std::string_view> plain;
  std::vector<std::string_view> with_profile;
  for (size_t i = 0; i < context.targets.size(); ++i) {
    if (PlainFixIsEnough(module, i)) {
      plain.push_back(context.targets[i].name());
    } else if (ProfileFixIsEnough(module, i)) {
      with_profile.push_back(context.targets[i].name());
    }
  }
  std::string text;
  const auto add = [&](std::string_view command, const std::string& targets) {
    text += Screen(context.options)
                .Lines(Printable(
                    absl::StrCat(command, " would make ", module.path, " fit ", targets, ".")));
  };
  if (!plain.empty()) add("`spvfit fix` alone", Listed(plain, "and"));
  // Each target was tried on its own.
  if (!with_profile.empty()) add("`spvfit fix --profile`", Listed(with_profile, "or"));
  return text.empty() ? text : text + "\n";
}

std::string FixAdviceTotalsText(const ReportContext& context,
                                std::span<const ModuleResult> modules) {
  std::string text;
  for (size_t i = 0; i < context.targets.size(); ++i) {
    const auto count = std::ranges::count_if(
        modules, [&](const ModuleResult& it) { return ProfileFixIsEnough(it, i); });
    if (count == 0) continue;
    text += Screen(context.options)
                .Lines(Printable(absl::StrCat("`spvfit fix --profile` would make ",
                                              Counted(count, "more module"), " fit ",
                                              context.targets[i].name(), ".")));
  }
  return text;
}

}  // namespace spvfit
