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

DemandIndex::DemandIndex(const Module& module, const NeedList& needs)
    : needs_(needs), heads_(module.node_count() + 1, kEnd) {
  next_.reserve(needs.needs().size());
  for (const Need& need : needs.needs()) {
    // Nothing refers to a non-semantic instruction, yet every entry point ships with it.
    const bool everywhere =
        need.site.is(Op::OpExtInstImport) || need.site.is(Op::OpExtInstWithForwardRefsKHR);
    const NodeIndex owner = everywhere ? kNoNode : OwnerOf(module, need.site);
    uint32_t& head = owner == kNoNode ? heads_.back() : heads_[owner];
    next_.push_back(std::exchange(head, next_.size()));
  }
}

std::vector<Demand> DemandIndex::Within(const Reach& reach) const {
  Gatherer gatherer(needs_);
  const auto add_list = [&](uint32_t head) {
    for (uint32_t i = head; i != kEnd; i = next_[i]) gatherer.Add(needs_.needs()[i]);
  };
  add_list(heads_.back());
  for (const NodeIndex node : reach.nodes()) add_list(heads_[node]);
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
