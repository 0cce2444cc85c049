#include "rules/needs/demands.h"

#include <algorithm>

namespace spvfit {
namespace {

class Gatherer {
 public:
  explicit Gatherer(const NeedList& needs) : causes_(needs.causes()), demands_(causes_.size()) {}

  void Add(const Need& need) {
    Demand& demand = demands_[need.cause];
    if (demand.cause == nullptr || need.site < demand.site)
      demand = {&causes_[need.cause], need.site};
  }

  std::vector<Demand> Finish() && {
    std::erase_if(demands_, [](const Demand& demand) { return demand.cause == nullptr; });
    return std::move(demands_);
  }

 private:
  std::span<const Cause> causes_;
  std::vector<Demand> demands_;
};

NodeIndex OwnerIn(const std::pair<NodeIndex, Need>& owned) { return owned.first; }

bool IsDebugSet(std::string_view name) {
  return name.starts_with("NonSemantic.Shader.DebugInfo") || name == "OpenCL.DebugInfo.100" ||
         name == "DebugInfo";
}

}  // namespace

std::vector<Demand> AllDemands(const NeedList& needs) {
  Gatherer gatherer(needs);
  for (const Need& need : needs.needs()) gatherer.Add(need);
  return std::move(gatherer).Finish();
}

DemandIndex::DemandIndex(const Module& module, const NeedList& needs, std::span<const Demand> all,
                         const Declared& declared)
    : module_(module), needs_(needs) {
  // Most needs are only for Shader, or Kernel, and whose they are makes no difference.
  const CapabilitySet of_any_stage =
      WithImplied({declared.is_kernel ? Capability::Kernel : Capability::Shader});
  std::vector<bool> is_shared(needs.causes().size());
  shared_.reserve(all.size());
  for (const Demand& demand : all) {
    const Requirement& requirement = demand.cause->requirement;
    if (requirement.min_version != k1_0 || requirement.max_version != kNoVersion ||
        !of_any_stage.contains_any(requirement.capabilities))
      continue;
    shared_.push_back({demand.site, static_cast<uint32_t>(demand.cause - needs.causes().data())});
    is_shared[shared_.back().cause] = true;
  }
  for (const Need& need : needs.needs()) {
    if (is_shared[need.cause]) continue;
    // Nothing refers to a non-semantic instruction, yet every entry point ships with it.
    const bool everywhere =
        need.site.is(Op::OpExtInstImport) || need.site.is(Op::OpExtInstWithForwardRefsKHR);
    const NodeIndex owner = everywhere ? kNoNode : OwnerOf(module, need.site);
    if (owner == kNoNode) {
      shared_.push_back(need);
    } else if (owned_.empty() || owned_.back().first != owner ||
               owned_.back().second.cause != need.cause || need.site < owned_.back().second.site) {
      owned_.emplace_back(owner, need);
    }
  }
  std::ranges::sort(owned_, {}, OwnerIn);
}

std::vector<Demand> DemandIndex::Of(const ExecutionModes& modes,
                                    std::span<const EntryPoint> entry_points) const {
  Gatherer gatherer(needs_);
  for (const Need& need : shared_) gatherer.Add(need);
  const auto add_owned_by = [&](NodeIndex node) {
    const auto owned = std::ranges::equal_range(owned_, node, {}, OwnerIn);
    for (const auto& [owner, need] : owned) gatherer.Add(need);
    return owned.size();
  };
  // Often the entry point's own function has them all, and nothing need be traversed.
  if (add_owned_by(module_.NodeOf(entry_points.front().function)) < owned_.size()) {
    const Reach reach(module_, modes, entry_points);
    if (owned_.size() > reach.nodes().size()) {
      for (const NodeIndex node : reach.nodes()) add_owned_by(node);
    } else {
      for (const auto& [owner, need] : owned_) {
        if (reach.contains(owner)) gatherer.Add(need);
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

std::vector<Demand> DemandsWithoutDebugInformation(const Module& module, const NeedList& needs) {
  Gatherer gatherer(needs);
  for (const Need& need : needs.needs()) {
    if (!IsDebugInformation(module, need.site)) gatherer.Add(need);
  }
  return std::move(gatherer).Finish();
}

}  // namespace spvfit
