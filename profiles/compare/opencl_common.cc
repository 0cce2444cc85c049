#include "profiles/compare/opencl_common.h"

#include <algorithm>

#include "profiles/model/opencl_environment.h"

namespace spvfit::cl {
namespace {

using Targets = std::span<const Target>;

const OpenClProfile& DeviceOf(const Target& target) { return target.profile().opencl.value(); }

// Within 2.x, and within 3.x, each version demands all that the last did. Otherwise 1.2 is the
// nearest to common ground.
Api CommonApi(Api a, Api b) {
  const auto [low, high] = std::minmax(a, b);
  return low == high || high <= Api::k2_2 || (low == Api::k3_0 && high == Api::k3_1) ? low
                                                                                     : Api::k1_2;
}

void AddOptions(Targets targets, OpenClProfile& common) {
  const auto worst_of = [&](const Option& option) {
    Offer worst = Offer::kYes;
    for (const Target& target : targets)
      worst = std::min(worst, Has(DeviceOf(target), option.name));
    return worst;
  };
  for (const Option& option : AllOptions()) {
    const Offer worst = worst_of(option);
    if (!IsFenceFeature(option.name) && worst > Has(common, option.name))
      (worst == Offer::kYes ? common.options : common.unknown).emplace(option.name);
  }
  // The features of fences are listed all together, or else follow from those of atomics.
  const bool lists_fences = std::ranges::any_of(AllOptions(), [&](const Option& it) {
    return IsFenceFeature(it.name) && worst_of(it) != Has(common, it.name);
  });
  for (const Option& option : AllOptions()) {
    const Offer worst = worst_of(option);
    if (lists_fences && IsFenceFeature(option.name) && worst != Offer::kNo)
      (worst == Offer::kYes ? common.options : common.unknown).emplace(option.name);
  }
  // Even 1.2 demands a little that other versions do not.
  for (const Option& option : AllOptions()) {
    if (worst_of(option) < Has(common, option.name)) common.unknown.emplace(option.name);
  }
}

void AddIlVersions(Targets targets, OpenClProfile& common) {
  const auto highest = [](const Target& it) {
    return TakesSpirv(it.profile()) == Offer::kYes ? int{it.version().minor} : -1;
  };
  const auto is_open = [](const Target& it) { return DeviceOf(it).unknown.contains(kIlVersions); };
  const Target& lowest = *std::ranges::min_element(
      targets, {}, [&](const Target& it) { return std::pair(highest(it), is_open(it)); });
  for (int minor = 0; minor <= highest(lowest); ++minor)
    common.il_versions.insert(Version{static_cast<uint8_t>(minor)});
  if (is_open(lowest)) common.unknown.emplace(kIlVersions);
}

// An array is stated whole or not at all.
void AddLimit(Targets targets, const LimitQuery& query, OpenClProfile& common) {
  if (!query.option.empty() && Has(common, query.option) == Offer::kNo) return;
  std::map<Limit, int64_t> axes;
  for (size_t axis = 0; axis < query.axes; ++axis) {
    // The least value, and whether it is only a floor.
    std::optional<std::pair<int64_t, bool>> least;
    for (const Target& target : targets) {
      const auto [value, exact] = ValueOf(DeviceOf(target), query.OnAxis(axis));
      if (value && (!least || std::pair(*value, !exact) < *least)) least.emplace(*value, !exact);
    }
    if (!least) return;
    if (least->second) {
      common.unknown.emplace(query.name);
      return;
    }
    axes[query.OnAxis(axis)] = least->first;
  }
  common.limits.merge(axes);
}

std::optional<std::set<uint32_t>> CommonSubGroupSizes(Targets targets) {
  auto common = DeviceOf(targets.front()).sub_group_sizes;
  for (const Target& target : targets) {
    const auto& sizes = DeviceOf(target).sub_group_sizes;
    if (!common || !sizes) return std::nullopt;
    std::erase_if(*common, [&](uint32_t size) { return !sizes->contains(size); });
  }
  return common;
}

}  // namespace

absl::StatusOr<OpenClProfile> Common(Targets targets) {
  OpenClProfile common = {.api = DeviceOf(targets.front()).api,
                          .sub_group_sizes = CommonSubGroupSizes(targets)};
  for (const Target& target : targets) {
    const OpenClProfile& device = DeviceOf(target);
    common.api = CommonApi(common.api, device.api);
    common.embedded |= device.embedded;
    const auto bits = AddressBits(device);
    if (!bits && device.unknown.contains(kAddressBits)) common.unknown.emplace(kAddressBits);
    if (bits && common.address_bits.value_or(*bits) != *bits)
      return Invalid("cannot intersect 32-bit and 64-bit devices: no module fits both");
    if (bits) common.address_bits = bits;
  }
  if (common.unknown.contains(kAddressBits)) common.address_bits.reset();
  AddOptions(targets, common);
  AddIlVersions(targets, common);
  for (const LimitQuery& query : kLimitQueries) AddLimit(targets, query, common);
  return common;
}

}  // namespace spvfit::cl
