// Data that a stage receives whole: a task's payload (VUID-RuntimeSpirv-MeshEXT-10883), and all
// that passes between ray tracing stages (Vulkan, "Ray Tracing Pipeline Interface").
//
// The binding table decides which stage a call invokes, so a fault is certain only where no stage
// at all passes the type.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/pipeline/families.h"

namespace spvfit {
namespace {

using enum spv::ExecutionModel;

constexpr std::string_view kRayVuid = "VUID-RuntimeSpirv-OpTraceRayKHR-11855";

struct Passed {
  const Member* member;
  const Payload* payload;
};

bool IsBarycentric(const ValueType& type) {
  return type.scalar == ScalarType{ScalarType::kIeeeFloat, 32} && type.words == 2;
}

class Checker {
 public:
  Checker(Members members, GroupFaults& faults) : members_(members), faults_(faults) {
    for (const Member& member : members) {
      for (const Payload& it : member.needs.payloads) {
        if (!it.is_incoming) passed_.push_back({&member, &it});
      }
    }
  }

  void Check(const Member& member) {
    bool has_ray = false;
    for (const Payload& it : member.needs.payloads) {
      if (!it.is_incoming) continue;
      has_ray |= it.kind == Payload::kRay;
      if (!IsPassed(it)) CheckUnmatched(member, it);
    }
    const Passed* ray = FirstOf(Payload::kRay);
    if (has_ray || ray == nullptr || !member.Is({AnyHitKHR, ClosestHitKHR, MissKHR})) return;
    faults_.push_back(
        {GroupFault::kInterface,
         absl::StrCat(member.name(), " declares no ray payload; ", Describe(*ray)),
         std::string(kRayVuid),
         {member.Whole(), SideOf(*ray)},
         "declare the incoming payload; if the compiler drops an unused one, touch it"});
  }

 private:
  bool IsPassed(const Payload& incoming) const {
    return std::ranges::any_of(passed_, [&](const Passed& it) {
      return it.payload->kind == incoming.kind && it.payload->type.digest == incoming.type.digest;
    });
  }

  const Passed* FirstOf(Payload::Kind kind) const {
    const auto found =
        std::ranges::find(passed_, kind, [](const Passed& it) { return it.payload->kind; });
    return found != passed_.end() ? &*found : nullptr;
  }

  static std::string Describe(const Passed& it) {
    return absl::StrCat(it.member->name(), " passes ", it.payload->TypeName());
  }
  static Side SideOf(const Passed& it) { return it.member->SideAt(it.payload->site, "output"); }

  void CheckUnmatched(const Member& member, const Payload& incoming) {
    // With no call of its kind, a ray tracing stage is never invoked.
    const bool is_called = FirstOf(incoming.kind) != nullptr;
    switch (incoming.kind) {
      case Payload::kTask:
        if (incoming.is_accessed) AddTaskFault(member, incoming);
        return;
      case Payload::kRay:
        if (is_called) Add(member, incoming, "a ray payload", kRayVuid);
        return;
      case Payload::kCallable:
        if (is_called) Add(member, incoming, "callable data", "");
        return;
      case Payload::kHitAttributes:
        if (!incoming.is_accessed || IsBarycentric(incoming.type)) return;
        Add(member, incoming, "hit attributes", "").message +=
            absl::StrCat(is_called ? ", and" : "", " a triangle gives vec2");
        return;
    }
  }

  void AddTaskFault(const Member& mesh, const Payload& incoming) {
    GroupFault& fault = Add(mesh, incoming, "a task payload",
                            mesh.Is({MeshEXT}) ? "VUID-RuntimeSpirv-MeshEXT-10883" : "");
    if (FirstOf(Payload::kTask) != nullptr) return;
    const Member* task = FindStage(members_, {TaskEXT, TaskNV});
    fault.message += task != nullptr ? " task passes none" : " the pipeline has no task stage";
    if (task != nullptr) fault.sides.push_back(task->Whole());
  }

  // The message ends with what is passed instead, if anything is.
  GroupFault& Add(const Member& member, const Payload& incoming, std::string_view noun,
                  std::string_view vuid) {
    GroupFault fault = {
        .kind = GroupFault::kInterface,
        .message = absl::StrCat(member.name(), " takes ", noun, " (", incoming.TypeName(), ");"),
        .vuid = std::string(vuid),
        .sides = {member.SideAt(incoming.site, "input")},
        // With a length that cannot be folded, the types may yet be the same.
        .advisory = !incoming.type.exact};
    constexpr size_t kMostShown = 3;
    std::vector<uint64_t> shown;
    for (const Passed& it : passed_) {
      const ValueType& type = it.payload->type;
      if (it.payload->kind != incoming.kind) continue;
      fault.advisory |= !type.exact;
      if (shown.size() == kMostShown || std::ranges::count(shown, type.digest) != 0) continue;
      absl::StrAppend(&fault.message, shown.empty() ? " " : ", ", Describe(it),
                      it.payload->TypeName() == incoming.TypeName() ? " of another structure" : "");
      fault.sides.push_back(SideOf(it));
      shown.push_back(type.digest);
    }
    return faults_.emplace_back(std::move(fault));
  }

  Members members_;
  GroupFaults& faults_;
  std::vector<Passed> passed_;
};

}  // namespace

void CheckPayloads(Members members, GroupFaults& faults) {
  Checker checker(members, faults);
  for (const Member& member : members) checker.Check(member);
}

}  // namespace spvfit
