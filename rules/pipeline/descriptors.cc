// The one layout that all of a pipeline's stages share (Vulkan, "DescriptorSet and Binding
// Assignment", and the valid usage of VkPipelineLayoutCreateInfo). Every count is a lower bound on
// the layout that the application makes.

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "rules/measure/descriptor_kinds.h"
#include "rules/measure/pipeline_kinds.h"
#include "rules/pipeline/families.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// One stage's use of a binding.
struct Use {
  // What the stage declares there, with a site of the pipeline.
  StageBinding own;
  // What the layout must hold there for this stage.
  DescriptorKinds kinds = 0;
  Amount count;
  // The position of another stage's use that brings that about, if `own` does not.
  std::optional<size_t> raised_by;
  // It is the first use of its binding.
  bool is_first = false;
};

void Absorb(StageBinding& merged, const StageBinding& other) {
  if (other.count.value() > merged.count.value()) merged.site = other.site;
  merged.kinds |= other.kinds;
  merged.is_array |= other.is_array;
  merged.count = Max(merged.count, other.count);
}

// By set, binding and stage.
std::vector<Use> UsesOf(Members members) {
  std::vector<Use> uses;
  for (const Member& member : members) {
    const StageBinding* previous = nullptr;
    for (const StageBinding& it : member.needs.bindings) {
      if (previous != nullptr && previous->set == it.set && previous->binding == it.binding) {
        Absorb(uses.back().own, it);
      } else {
        uses.push_back({it});
      }
      uses.back().own.site.member = member.position;
      previous = &it;
    }
  }
  std::ranges::sort(uses, {}, [](const Use& it) {
    return std::tuple(it.own.set, it.own.binding, it.own.site.member);
  });
  return uses;
}

// What a stage's own needs already say of a limit; null if they say nothing.
const LimitNeed* OwnNeed(const Member& member, vk::Property limit) {
  const auto found = std::ranges::find_if(member.device.limits, [&](const LimitNeed& it) {
    return it.limit == decltype(it.limit)(limit) && !it.prior;
  });
  return found != member.device.limits.end() ? &*found : nullptr;
}

Amount OwnAmount(const Member& member, vk::Property limit) {
  const LimitNeed* need = OwnNeed(member, limit);
  return need != nullptr ? need->amount : Amount();
}

class Layout {
 public:
  Layout(Members members, DeviceNeeds& needs, GroupFaults& faults)
      : members_(members), needs_(needs), faults_(faults), uses_(UsesOf(members)) {}

  void Check() {
    for (size_t first = 0, end = 0; first < uses_.size(); first = end) {
      const StageBinding& binding = uses_[first].own;
      while (end < uses_.size() && uses_[end].own.set == binding.set &&
             uses_[end].own.binding == binding.binding)
        ++end;
      Merge(first, end);
    }
    for (const DescriptorCategory& category : DescriptorCategories()) AddTotal(category);
    if (std::ranges::none_of(uses_, [](const Use& it) { return it.raised_by.has_value(); })) return;
    for (const Member& member : members_) {
      for (const DescriptorCategory& category : DescriptorCategories())
        AddRaised(member, category.kinds, category.StageNeed());
      AddRaised(member, kResources, ResourcesNeed(member));
    }
  }

 private:
  const Member& MemberOf(const Use& use) const { return members_[use.own.site.member]; }

  // A binding has one type, and the count of its longest array, for every stage that uses it.
  void Merge(size_t first, size_t end) {
    const std::span<Use> group = std::span(uses_).subspan(first, end - first);
    StageBinding merged = group.front().own;
    for (const Use& it : group) Absorb(merged, it.own);
    const std::optional<DescriptorKinds> kind = KindThatServes(merged.kinds);
    if (!kind) AddClash(group, merged);
    group.front().is_first = true;
    for (Use& use : group) {
      use.kinds = kind.value_or(use.own.kinds);
      use.count = kind ? merged.count : use.own.count;
      const bool is_longer = use.count.value() > use.own.count.value();
      if (!is_longer && use.kinds == use.own.kinds) continue;
      const auto cause = std::ranges::find_if(group, [&](const Use& it) {
        return is_longer ? it.own.site == merged.site : (it.own.kinds & ~use.own.kinds) != 0;
      });
      use.raised_by = cause != group.end() ? first + (cause - group.begin()) : &use - uses_.data();
    }
  }

  void AddClash(std::span<const Use> group, const StageBinding& merged) {
    // A stage that has every one of these types by itself reports them itself.
    if (std::ranges::count(group, merged.kinds, [](const Use& it) { return it.own.kinds; }) != 0)
      return;
    // The first use that cannot join those before it, and one of those that it is unlike.
    DescriptorKinds before = group.front().own.kinds;
    const Use& later = *std::ranges::find_if(group, [&](const Use& it) {
      const DescriptorKinds earlier = std::exchange(before, before | it.own.kinds);
      return before != earlier && !KindThatServes(before);
    });
    const Use& earlier = group.front();
    GroupFault fault = {
        .kind = GroupFault::kBinding,
        .message = absl::StrCat(MemberOf(later).name(), " uses set ", merged.set, ", binding ",
                                merged.binding, " as ", DescribeKinds(later.own.kinds), "; ",
                                MemberOf(earlier).name(), " uses it as ",
                                DescribeKinds(earlier.own.kinds)),
        .vuid = PipelineVuid(members_.front().model, "layout-07990"),
        .sides = {SideOf(later), SideOf(earlier)},
        .help = "give each resource a binding of its own"};
    // Two stages of one kind, as ray tracing allows, share even a per-stage binding.
    const bool is_per_stage = std::ranges::all_of(group, [&](const Use& a) {
      return std::ranges::all_of(group, [&](const Use& b) {
        return MemberOf(a).model != MemberOf(b).model || a.own.kinds == b.own.kinds ||
               KindThatServes(a.own.kinds | b.own.kinds);
      });
    });
    if (is_per_stage) {
      fault.excuses.push_back(
          {vk::Feature::perStageDescriptorSet, true,
           "create the set layout with VK_DESCRIPTOR_SET_LAYOUT_CREATE_PER_STAGE_BIT_NV"});
    }
    // A mutable descriptor has one type at a time, so the stages must use different elements.
    if (merged.is_array) {
      fault.excuses.push_back(
          {vk::Feature::mutableDescriptorType, AreAlwaysMutable(merged.kinds),
           "make the binding mutable, and let each stage use only the elements of its own type"});
    }
    // The fault itself keeps devices out. This only has a plan enable a way out of it.
    FeatureNeed way_out = {.what = "a binding of several types", .site = later.own.site};
    for (const Excuse& it : fault.excuses)
      way_out.any_of.insert(way_out.any_of.begin(), it.feature);
    if (!way_out.any_of.empty()) needs_.conditional.push_back(std::move(way_out));
    faults_.push_back(std::move(fault));
  }

  Side SideOf(const Use& use) const { return MemberOf(use).SideAt(use.own.site, "descriptor"); }

  // Each binding counts once.
  void AddTotal(const DescriptorCategory& category) {
    Amount total;
    Amount of_binding;
    const Use* largest = nullptr;
    for (const Use& use : uses_) {
      if (use.is_first) total += std::exchange(of_binding, {});
      if ((use.kinds & category.kinds) == 0) continue;
      of_binding = Max(of_binding, use.count);
      if (largest == nullptr || use.count.value() > largest->count.value()) largest = &use;
    }
    total += of_binding;
    if (largest == nullptr) return;
    Amount most;
    for (const Member& member : members_) most = Max(most, OwnAmount(member, category.limit));
    if (total.value() <= most.value()) return;

    LimitNeed need = category.TotalNeed();
    need.amount = total;
    need.site = largest->own.site;
    for (const Member& member : members_) {
      const Amount own = OwnAmount(member, category.limit);
      if (own != Amount())
        absl::StrAppend(&need.arithmetic, member.name(), " uses ", own.value(), ", ");
    }
    need.arithmetic += "and a shared binding counts once";
    const auto is_nv = [](const Member& it) {
      return it.module.declared.capabilities.contains(Capability::RayTracingNV);
    };
    if (category.kinds == KindsOf(DescriptorKind::kAccelerationStructure) &&
        std::ranges::any_of(members_, is_nv))
      AddBeyond(most, ForRayTracingNV(need));
    AddBeyond(most, std::move(need));
  }

  // With the stage's own relief, and with no amount yet.
  static LimitNeed ResourcesNeed(const Member& member) {
    constexpr vk::Property kLimit = vk::Property::maxPerStageResources;
    const LimitNeed* own = OwnNeed(member, kLimit);
    return {.limit = kLimit,
            .unit = "resources",
            .vuid = ResourcesVuid(member.model),
            .relief = own != nullptr ? own->relief : std::nullopt};
  }

  // A stage is charged for what other stages make of the bindings that it uses.
  void AddRaised(const Member& member, DescriptorKinds kinds, LimitNeed need) {
    const Amount own = OwnAmount(member, std::get<vk::Property>(need.limit));
    const Use* raised = nullptr;
    for (const Use& use : uses_) {
      if (&MemberOf(use) != &member || (use.kinds & kinds) == 0) continue;
      need.amount += use.count;
      const bool adds = (use.own.kinds & kinds) == 0 || use.count != use.own.count ||
                        (raised == nullptr && use.kinds != use.own.kinds);
      if (use.raised_by && adds && (raised == nullptr || use.count.value() > raised->count.value()))
        raised = &use;
    }
    if (kinds == kResources) need.amount += member.needs.colour_attachments;
    if (raised == nullptr || need.amount.value() <= own.value()) return;

    const Use& cause = uses_[*raised->raised_by];
    absl::StrAppend(&need.unit, " in its ", member.name(), " stage");
    need.site = raised->own.site;
    need.sides = {SideOf(*raised), SideOf(cause)};
    need.arithmetic = absl::StrCat(
        member.name(), " alone uses ", own.value(), ", but with ", MemberOf(cause).name(), ", set ",
        raised->own.set, ", binding ", raised->own.binding, " holds ",
        Counted(raised->count.value(), "descriptor"), ", each ", DescribeKinds(raised->kinds));
    AddBeyond(own, std::move(need));
  }

  // The need is news only where the amount that one stage reports by itself is allowed.
  void AddBeyond(Amount own, LimitNeed need) {
    need.prior = {std::get<vk::Property>(need.limit), own, need.relief};
    needs_.limits.push_back(std::move(need));
  }

  Members members_;
  DeviceNeeds& needs_;
  GroupFaults& faults_;
  std::vector<Use> uses_;
};

}  // namespace

void CheckDescriptors(Members members, DeviceNeeds& needs, GroupFaults& faults) {
  // A pipeline that takes descriptors from a heap has no layout.
  if (std::ranges::any_of(members, [](const Member& it) { return it.needs.uses_heap; })) return;
  Layout(members, needs, faults).Check();
}

}  // namespace spvfit
