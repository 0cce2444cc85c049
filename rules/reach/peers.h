// Sorts a fleet's targets into peers: those that a need cannot tell apart. One is judged for all.

#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <span>
#include <variant>
#include <vector>

#include "profiles/model/target.h"

namespace spvfit {

struct VersionProbe {
  friend auto operator<=>(VersionProbe, VersionProbe) = default;
};

struct PropertyProbe {
  vk::Property property{};
  bool for_kernel = false;

  friend auto operator<=>(PropertyProbe, PropertyProbe) = default;
};

// For a need that may read anything, so that no target has a peer.
struct WholeProfileProbe {
  friend auto operator<=>(WholeProfileProbe, WholeProfileProbe) = default;
};

// One thing that a rule reads of a Vulkan target.
using Probe = std::variant<VersionProbe, Capability, Extension, vk::FormatUse, vk::Condition,
                           PropertyProbe, WholeProfileProbe>;

// The positions of targets, in ascending order.
using Peers = std::vector<uint32_t>;

class PeerIndex {
 public:
  explicit PeerIndex(std::span<const Target> targets) : targets_(targets) {}

  // Every target, with those that answer each probe as it does. Only Vulkan targets without private
  // extensions have peers.
  const std::vector<Peers>& Partition(std::span<const Probe> probes);

 private:
  std::vector<Peers> ByApi() const;
  std::vector<Peers> Refine(std::span<const Peers> coarse, const Probe& probe) const;

  std::span<const Target> targets_;
  std::map<std::vector<Probe>, std::vector<Peers>> partitions_;
};

}  // namespace spvfit
