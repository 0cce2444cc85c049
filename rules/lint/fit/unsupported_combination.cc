#include "rules/findings/rule.h"
#include "rules/joint/joint.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  if (facts.target.api() != Api::kVulkan) return;
  facts.ForEach(&DeviceNeeds::joint,
                [&](const EntryPointNeeds& entry_point, const JointNeed& need) {
                  JudgeJoint(need, entry_point.name, facts.target, out);
                });
}

}  // namespace

const Rule rules::kUnsupportedCombination = {
    .name = "unsupported-combination",
    .summary = "The module needs something that several of the device's values decide together.",
    .explanation = R"(
A cooperative matrix must have one of the shapes that the device lists, and the output of a
mesh shader is rounded up by the device before it is compared with a limit. The finding says
which values fall short.

A workgroup must be whole subgroups along x if it uses cooperative matrices, or with
`--full-subgroups`. The subgroup size is the device's default unless `--subgroup-size` gives one.
A binding that is used as two types of descriptor needs `mutableDescriptorType`.

No device dump lists cooperative matrix shapes: add them to the profile under
`cooperative_matrices`.
)",
    .check_fit = Check,
};

}  // namespace spvfit
