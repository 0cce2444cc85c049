#include "analyzer/module/decorations.h"

#include <algorithm>

#include "absl/numeric/int128.h"
#include "analyzer/module/module.h"

namespace spvfit {
namespace {

// Kind, target and member as one number, which compares without branches.
absl::uint128 Key(const Decorations::Entry& entry) {
  return absl::MakeUint128(static_cast<uint64_t>(entry.kind),
                           uint64_t{entry.target} << 32 | entry.member);
}

}  // namespace

Decorations::Decorations(const Module& module) {
  entries_.reserve(module.All(Op::OpDecorate).size() + module.All(Op::OpMemberDecorate).size());
  module.ForEach({Op::OpDecorate, Op::OpDecorateId, Op::OpDecorateString}, [&](Instruction it) {
    entries_.push_back(
        {it.word(1), kWhole, static_cast<spv::Decoration>(it.word(2)), it.word(3), it});
  });
  module.ForEach({Op::OpMemberDecorate, Op::OpMemberDecorateString, Op::OpMemberDecorateIdEXT},
                 [&](Instruction it) {
                   entries_.push_back({it.word(1), it.word(2),
                                       static_cast<spv::Decoration>(it.word(3)), it.word(4), it});
                 });
  if (module.Has(Op::OpDecorationGroup)) ApplyGroups(module);
  std::ranges::sort(entries_, [](const Entry& a, const Entry& b) { return Key(a) < Key(b); });
}

void Decorations::ApplyGroups(const Module& module) {
  // A lookup sees only the first decoration of each kind. Dropping the rest bounds how many entries
  // a decoration group can expand into.
  std::vector<Entry> grouped = entries_;
  const auto by_target = [](const Entry& entry) { return std::pair(entry.target, entry.kind); };
  std::ranges::sort(grouped, {}, by_target);
  grouped.erase(std::ranges::unique(grouped, {}, by_target).begin(), grouped.end());

  const auto apply = [&](Id group, Id target, uint32_t member) {
    for (const Entry& entry : std::ranges::equal_range(grouped, group, {}, &Entry::target)) {
      entries_.push_back({target, member, entry.kind, entry.value, entry.instruction});
    }
  };
  for (const Instruction it : module.All(Op::OpGroupDecorate)) {
    for (const Id target : it.args(1)) apply(it.arg(0), target, kWhole);
  }
  for (const Instruction it : module.All(Op::OpGroupMemberDecorate)) {
    for (size_t i = 1; i < it.args().size(); i += 2) apply(it.arg(0), it.arg(i), it.arg(i + 1));
  }
}

std::span<const Decorations::Entry> Decorations::All(spv::Decoration kind) const {
  return std::ranges::equal_range(entries_, kind, {}, &Entry::kind);
}

std::span<const Decorations::Entry> Decorations::All(spv::Decoration kind, Id target) const {
  return std::ranges::equal_range(All(kind), target, {}, &Entry::target);
}

std::optional<uint32_t> Decorations::Find(Id target, spv::Decoration kind, uint32_t member) const {
  const absl::uint128 key = Key({target, member, kind});
  const auto found = std::ranges::lower_bound(entries_, key, {}, Key);
  if (found == entries_.end() || Key(*found) != key) return std::nullopt;
  return found->value;
}

}  // namespace spvfit
