// Vulkan, VUID-VkPipelineShaderStageCreateInfo-pSpecializationInfo-06849: a module must still be
// valid once its constants are fixed. The validator sees it only before that.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/lint/limits.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

using spv::Decoration;

class Checker {
 public:
  Checker(const Specialized& specialized, Findings& findings)
      : specialized_(specialized), module_(specialized.analysis.module), findings_(findings) {}

  void Run() {
    bool any_length_varies = false;
    for (const Instruction array : module_.All(Op::OpTypeArray)) {
      any_length_varies |= IsSpecConstant(module_.Def(array.arg(1)));
      // SPIR-V 3.3.6, OpTypeArray.
      if (const auto length = BelowOne(array.arg(1)))
        Add(absl::StrCat("an array's length becomes ", *length), array, array.arg(1));
    }
    if (any_length_varies)
      module_.ForEach({Op::OpTypeStruct}, [&](Instruction it) { AddOverlap(it); });
    for (const Decorations::Entry& entry : module_.decorations().All(Decoration::BuiltIn)) {
      const Instruction size = module_.Def(entry.target);
      if (static_cast<spv::BuiltIn>(entry.value) == spv::BuiltIn::WorkgroupSize &&
          size.is(Op::OpSpecConstantComposite))
        AddEmptyWorkgroup(size, size.args());
    }
    for (const Instruction mode : module_.All(Op::OpExecutionModeId)) {
      if (mode.arg<spv::ExecutionMode>(1) == spv::ExecutionMode::LocalSizeId)
        AddEmptyWorkgroup(mode, mode.args(2));
    }
  }

 private:
  // The value of a specialization constant, if it is no length.
  std::optional<int64_t> BelowOne(Id constant) const {
    if (!IsSpecConstant(module_.Def(constant))) return std::nullopt;
    const uint64_t bits = specialized_.constants.Value(constant).value_or(1);
    const Instruction type = module_.TypeOf(constant);
    const int64_t value = IsSigned(type) ? SignExtend(bits, WidthOf(type)) : Amount(bits).value();
    return value < 1 ? std::optional(value) : std::nullopt;
  }

  // SPIR-V 2.16.1: the product of a workgroup's sizes must not be zero.
  void AddEmptyWorkgroup(Instruction site, std::span<const Id> axes) {
    for (const Id axis : axes) {
      if (const auto size = BelowOne(axis))
        Add(absl::StrCat("a workgroup's size becomes ", *size), site, axis);
    }
  }

  // SPIR-V 2.16.2: the members of an explicitly laid out struct must not overlap.
  void AddOverlap(Instruction block) {
    const Id id = block.result_id();
    std::vector<std::pair<uint32_t, uint32_t>> starts;
    for (const Decorations::Entry& entry : module_.decorations().All(Decoration::Offset, id))
      starts.emplace_back(entry.value, entry.member);
    std::ranges::sort(starts);
    for (size_t i = 1; i < starts.size(); ++i) {
      const uint32_t member = starts[i - 1].second;
      const auto [start, next] = starts[i];
      const int64_t end = specialized_.layouts.EndOfMember(block, member).value();
      if (end <= start) continue;
      const DebugNames& names = specialized_.names();
      Add(absl::StrCat(names.OfMember(id, member), " grows to end at byte ", end, ", over ",
                       names.OfMember(id, next), ", which starts at ", start),
          block, block.arg(member));
    }
  }

  void Add(std::string message, Instruction site, Id cause) {
    const Constants& constants = specialized_.constants;
    const std::vector<Instruction> inputs = constants.InputsOf({&cause, 1});
    if (inputs.empty()) return;
    const bool chosen =
        std::ranges::any_of(inputs, [&](Instruction it) { return constants.IsOverridden(it); });
    findings_.push_back({.message = std::move(message),
                         .subject = "specialization",
                         .site = site,
                         .severity = chosen ? Severity::kError : Severity::kWarning,
                         .notes = {DescribeInputs(specialized_, {&cause, 1})}});
  }

  const Specialized& specialized_;
  const Module& module_;
  Findings& findings_;
};

void Check(const Specialized& specialized, const DeviceNeeds& /*needs*/, Findings& findings) {
  if (!specialized.analysis.module.decorations().All(Decoration::SpecId).empty())
    Checker(specialized, findings).Run();
}

}  // namespace

const Rule rules::kInvalidSpecialization = {
    .name = "invalid-specialization",
    .summary = "The values of specialization constants make the module invalid.",
    .explanation = R"(
An array's length and a workgroup's size must be at least one. And the offsets in a block are
fixed when the shader is compiled, so an array that specialization lengthens must not grow over
the next member: put it last, or give the constant its largest value as the default.

This is only a warning where every constant has its default, since a default is often a
placeholder that the application always replaces.
)",
    .check_variant = Check,
};

}  // namespace spvfit
