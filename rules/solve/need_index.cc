#include "rules/solve/need_index.h"

#include <algorithm>

namespace spvfit {
namespace {

class Gatherer {
 public:
  explicit Gatherer(const NeedList& list) : distinct_(list.distinct()), needs_(distinct_.size()) {}

  void Add(const NeedEntry& entry) {
    SitedNeed& sited = needs_[entry.need];
    if (sited.need == nullptr || entry.site < sited.site)
      sited = {&distinct_[entry.need], entry.site};
  }

  std::vector<SitedNeed> Finish() && {
    std::erase_if(needs_, [](const SitedNeed& sited) { return sited.need == nullptr; });
    return std::move(needs_);
  }

 private:
  std::span<const Need> distinct_;
  std::vector<SitedNeed> needs_;
};

NodeIndex OwnerIn(const std::pair<NodeIndex, NeedEntry>& owned) { return owned.first; }

bool IsDebugSet(std::string_view name) {
  return name.starts_with("NonSemantic.Shader.DebugInfo") || name == "OpenCL.DebugInfo.100" ||
         name == "DebugInfo";
}

}  // namespace

std::vector<SitedNeed> AllNeeds(const NeedList& list) {
  Gatherer gatherer(list);
  for (const NeedEntry& entry : list.entries()) gatherer.Add(entry);
  return std::move(gatherer).Finish();
}

NeedIndex::NeedIndex(const Module& module, const NeedList& list, std::span<const SitedNeed> all,
                     const Declared& declared)
    : module_(module), list_(list) {
  // Most needs are only for Shader, or Kernel, and whose they are makes no difference.
  const CapabilitySet of_any_stage =
      WithImplied({declared.is_kernel ? Capability::Kernel : Capability::Shader});
  std::vector<bool> is_shared(list.distinct().size());
  shared_.reserve(all.size());
  for (const SitedNeed& sited : all) {
    const Requirement& requirement = sited.need->requirement;
    if (requirement.min_version != k1_0 || requirement.max_version != kNoVersion ||
        !of_any_stage.contains_any(requirement.capabilities))
      continue;
    shared_.push_back({sited.site, static_cast<uint32_t>(sited.need - list.distinct().data())});
    is_shared[shared_.back().need] = true;
  }
  for (const NeedEntry& entry : list.entries()) {
    if (is_shared[entry.need]) continue;
    // Nothing refers to a non-semantic instruction, yet every entry point ships with it.
    const bool everywhere =
        entry.site.is(Op::OpExtInstImport) || entry.site.is(Op::OpExtInstWithForwardRefsKHR);
    const NodeIndex owner = everywhere ? kNoNode : OwnerOf(module, entry.site);
    if (owner == kNoNode) {
      shared_.push_back(entry);
    } else if (owned_.empty() || owned_.back().first != owner ||
               owned_.back().second.need != entry.need || entry.site < owned_.back().second.site) {
      owned_.emplace_back(owner, entry);
    }
  }
  std::ranges::sort(owned_, {}, OwnerIn);
}

std::vector<SitedNeed> NeedIndex::Of(const ExecutionModes& modes,
                                     std::span<const EntryPoint> entry_points) const {
  Gatherer gatherer(list_);
  for (const NeedEntry& entry : shared_) gatherer.Add(entry);
  const auto add_owned_by = [&](NodeIndex node) {
    const auto owned = std::ranges::equal_range(owned_, node, {}, OwnerIn);
    for (const auto& [owner, entry] : owned) gatherer.Add(entry);
    return owned.size();
  };
  // Often the entry point's own function has them all, and nothing need be traversed.
  if (add_owned_by(module_.NodeOf(entry_points.front().function)) < owned_.size()) {
    const Reach reach(module_, modes, entry_points);
    if (owned_.size() > reach.nodes().size()) {
      for (const NodeIndex node : reach.nodes()) add_owned_by(node);
    } else {
      for (const auto& [owner, entry] : owned_) {
        if (reach.contains(owner)) gatherer.Add(entry);
      }
    }
  }
  return std::move(gatherer).Finish();
}

bool IsDebugInformation(const Module& module, Instruction it) {
  if (it.is(Op::OpExtInstImport)) return IsDebugSet(it.string_arg(0));
  if (it.is(Op::OpExtInst) || it.is(Op::OpExtInstWithForwardRefsKHR))
    return IsDebugSet(module.ImportOf(it).name());
  return it.info().opcode_class == OpcodeClass::kDebug;
}

std::vector<SitedNeed> NeedsWithoutDebugInformation(const Module& module, const NeedList& list) {
  Gatherer gatherer(list);
  for (const NeedEntry& entry : list.entries()) {
    if (!IsDebugInformation(module, entry.site)) gatherer.Add(entry);
  }
  return std::move(gatherer).Finish();
}

}  // namespace spvfit
