#include "rules/reach/peers.h"

#include <optional>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/functional/overload.h"

namespace spvfit {
namespace {

using Answer = std::pair<std::optional<int64_t>, bool>;

Answer AnswerOf(const Target& target, size_t position, const Probe& probe) {
  const auto number = [](auto value) { return Answer(static_cast<int64_t>(value), true); };
  return std::visit(
      absl::Overload{[&](VersionProbe) { return number(target.version().minor); },
                     [&](vk::Condition condition) { return number(target.Meets(condition)); },
                     [&](PropertyProbe it) {
                       const PropertyValue value = target.ValueOf(it.property, it.for_kernel);
                       return Answer(value.guaranteed, value.exact);
                     },
                     [&](WholeProfileProbe) { return number(position); },
                     [&](auto offered) { return number(target.Offers(offered)); }},
      probe);
}

}  // namespace

const std::vector<Peers>& PeerIndex::Partition(std::span<const Probe> probes) {
  std::vector<Probe> key;
  auto found = partitions_.find(key);
  if (found == partitions_.end()) found = partitions_.emplace(key, ByApi()).first;
  for (const Probe& probe : probes) {
    key.push_back(probe);
    const auto [finer, is_new] = partitions_.try_emplace(key);
    if (is_new) finer->second = Refine(found->second, probe);
    found = finer;
  }
  return found->second;
}

std::vector<Peers> PeerIndex::ByApi() const {
  std::vector<Peers> partition;
  Peers vulkan;
  for (uint32_t i = 0; i < targets_.size(); ++i) {
    const Target& target = targets_[i];
    const bool has_peers =
        target.api() == Api::kVulkan && target.profile().private_extensions.empty();
    (has_peers ? vulkan : partition.emplace_back()).push_back(i);
  }
  if (!vulkan.empty()) partition.push_back(std::move(vulkan));
  return partition;
}

std::vector<Peers> PeerIndex::Refine(std::span<const Peers> coarse, const Probe& probe) const {
  std::vector<Peers> fine;
  for (const Peers& peers : coarse) {
    absl::flat_hash_map<Answer, size_t> by_answer;
    // Neighbours mostly agree, which saves a look-up.
    std::optional<Answer> last;
    size_t position = 0;
    for (const uint32_t target : peers) {
      if (const Answer answer = AnswerOf(targets_[target], target, probe); answer != last) {
        position = by_answer.try_emplace(answer, fine.size()).first->second;
        if (position == fine.size()) fine.emplace_back();
        last = answer;
      }
      fine[position].push_back(target);
    }
  }
  return fine;
}

}  // namespace spvfit
