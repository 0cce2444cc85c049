// Push constants that two stages read as different things (Vulkan, "Push Constant Interface").
//
// Ranges may overlap and their members need not agree, so this is only advice. Nor is there a joint
// limit: the layout needs the greatest end, which that stage's own needs have.

#include <optional>

#include "absl/strings/str_cat.h"
#include "rules/pipeline/families.h"

namespace spvfit {
namespace {

std::optional<GroupFault> FindDisagreement(const Member& earlier, const Member& later) {
  auto a = earlier.needs.push_constants.begin();
  auto b = later.needs.push_constants.begin();
  while (a != earlier.needs.push_constants.end() && b != later.needs.push_constants.end()) {
    if (a->end <= b->offset) {
      ++a;
    } else if (b->end <= a->offset || (a->offset == b->offset && a->type == b->type)) {
      ++b;
    } else {
      return GroupFault{
          .kind = GroupFault::kAdvice,
          .message = absl::StrCat(later.name(), " has a push constant at byte ", b->offset, " (",
                                  b->type.Name(), "); ", earlier.name(), " has another at byte ",
                                  a->offset, " (", a->type.Name(), ") that overlaps it"),
          .sides = {later.SideAt(b->site, "push constants"),
                    earlier.SideAt(a->site, "push constants")},
          .help = "unless the stages are given different bytes, declare the block alike in both"};
    }
  }
  return std::nullopt;
}

}  // namespace

void CheckPushConstants(Members members, GroupFaults& faults) {
  for (const Member& later : members) {
    for (const Member& earlier : members.first(later.position)) {
      if (std::optional<GroupFault> fault = FindDisagreement(earlier, later)) {
        faults.push_back(*std::move(fault));
        return;
      }
    }
  }
}

}  // namespace spvfit
