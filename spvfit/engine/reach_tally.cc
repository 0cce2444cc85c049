#include "spvfit/engine/reach_tally.h"

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>
#include <utility>

namespace spvfit {

std::vector<double> WeightsOf(const Fleet& fleet, size_t target_count) {
  std::vector<double> weights(target_count);
  for (const Device& device : fleet.devices) weights[device.target] += device.weight;
  return weights;
}

Tally TallyOf(const Fleet& fleet, std::span<const Verdict> verdicts) {
  Tally tally;
  for (const Device& device : fleet.devices) {
    if (verdicts[device.target] != Verdict::kNotUsed)
      tally.Add(verdicts[device.target], device.weight);
  }
  return tally;
}

std::vector<NamedTally> TallyByVendor(const Fleet& fleet, std::span<const Verdict> verdicts) {
  std::map<std::string_view, Tally> by_name;
  for (const Device& device : fleet.devices)
    by_name[device.vendor].Add(verdicts[device.target], device.weight);
  std::vector<NamedTally> vendors;
  vendors.reserve(by_name.size());
  for (const auto& [name, tally] : by_name)
    vendors.push_back({name.empty() ? "other" : std::string(name), tally});
  std::ranges::stable_sort(vendors, std::greater(),
                           [](const NamedTally& it) { return it.tally.weight(); });
  return vendors;
}

std::vector<Reason> ReasonsOf(const Survey& survey) {
  const std::vector<TargetSet> stranded = survey.Stranded();
  const TargetSet none(survey.target_count());
  TargetSet unexplained = none;
  for (const TargetSet& targets : stranded) unexplained |= targets;
  std::map<std::pair<Cause, int64_t>, Reason> merged;
  for (const Barrier& barrier : survey.barriers) {
    const std::optional<size_t> option = survey.OptionOf(barrier);
    const TargetSet& among = option ? stranded[*option] : survey.distribution.all;
    if (barrier.is_latent || (barrier.blocked & among).empty()) continue;
    if (option) unexplained -= barrier.blocked;
    const Cause& cause = survey.causes[barrier.cause];
    Reason& reason =
        merged.try_emplace({cause, barrier.allowed}, cause, 0, barrier.allowed, none, none)
            .first->second;
    reason.refusing |= barrier.refusing & among;
    reason.blocked |= barrier.blocked & among;
    reason.is_rounded |= barrier.is_rounded;
    for (const Barrier::Source& source : barrier.sources)
      reason.needed = std::max(reason.needed, source.atom->amount);
  }
  // A feature is not listed again beside the capability that it enables.
  for (const auto& [key, reason] : merged) {
    const Cause& cause = reason.cause;
    const auto bare =
        merged.find({{Remedy::kDoWithout, cause.subject, cause.subject}, Barrier::kGone});
    if (bare != merged.end() && &bare->second != &reason) bare->second.blocked -= reason.refusing;
  }
  std::vector<Reason> reasons;
  reasons.reserve(merged.size());
  for (auto& [key, reason] : merged) reasons.push_back(std::move(reason));
  if (!unexplained.empty()) {
    reasons.push_back(
        {.cause = {Remedy::kMend, "alternatives", std::string(rules::kNoAlternative.name)},
         .refusing = none,
         .blocked = unexplained});
  }
  return reasons;
}

}  // namespace spvfit
