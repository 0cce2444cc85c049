// The scopes and types of a kernel's group operations: "Validation Rules", and the sections of
// "OpenCL Extensions" on sub-groups and on work-group arithmetic.

#include "profiles/opencl/options.h"
#include "rules/measure/kernel_code.h"

namespace spvfit {
namespace {

using enum Op;
using spv::Scope;

constexpr std::string_view kExtendedTypes = "cl_khr_subgroup_extended_types";

bool IsNumber(Instruction type) { return IsInteger(type) || IsFloat(type); }

// cl_khr_subgroup_extended_types, and Intel's extensions for chars and shorts.
void AddSubgroupType(const KernelCode& code, Instruction it) {
  const Instruction type = code.module.ResultType(it);
  const OptionNeed terms = {.refines = Capability::Groups};
  if (it.is(OpGroupBroadcast) && IsVector(type) && IsNumber(ScalarOf(code.module, type))) {
    code.Require({kExtendedTypes}, "a sub-group broadcast of a vector", it, terms);
  } else if (!IsNumber(type)) {
    code.Forbid("a sub-group operation must work on an integer or a float", it);
  } else if (IsInteger(type) && WidthOf(type) == 8) {
    code.Require({kExtendedTypes, "cl_intel_subgroups_char"}, "a sub-group operation on 8 bits", it,
                 terms);
  } else if (IsInteger(type) && WidthOf(type) == 16) {
    code.Require({kExtendedTypes, "cl_intel_subgroups_short"}, "a sub-group operation on 16 bits",
                 it, terms);
  }
}

void AddCollective(const KernelCode& code, Instruction it) {
  const std::optional<Scope> scope = AddExecutionScope(code, it, /*in_intel_subgroups=*/true);
  if (scope == Scope::Workgroup || !code.ScopeOf(it.arg(0))) {
    code.Require({cl::kCollectives}, "a group operation of Workgroup scope", it,
                 {.refines = Capability::Groups, .is_uncertain = !scope});
  } else if (scope == Scope::Subgroup && !it.is(OpGroupAll) && !it.is(OpGroupAny)) {
    AddSubgroupType(code, it);
  }
}

void AddUniformArithmetic(const KernelCode& code, Instruction it) {
  AddExecutionScope(code, it, /*in_intel_subgroups=*/false);
  const Instruction type = code.module.ResultType(it);
  if (!type.is(OpTypeBool) && !IsFloat(type) && WidthOf(type) < 32)
    code.Forbid("this operation must work on a Boolean, a float, or an integer of 32 or 64 bits",
                it);
}

void RequireScope(const KernelCode& code, Instruction it, Scope scope, std::string_view message) {
  if (code.ScopeOf(it.arg(0)).value_or(scope) != scope) code.Forbid(message, it);
}

void AddNonUniformScope(const KernelCode& code, Instruction it) {
  const auto operands = it.info().token.operands();
  const size_t first = it.info().first_arg() - 1;
  if (first < operands.size() && operands[first].kind == OperandKind::kIdScope)
    RequireScope(code, it, Scope::Subgroup, "a non-uniform operation must have Subgroup scope");
}

void AddNonUniformTypes(const KernelCode& code) {
  const auto require_scalar = [&](Instruction it) {
    if (!IsNumber(code.module.TypeOf(it.arg(1))))
      code.Forbid("a sub-group operation must work on an integer or a float", it);
  };
  code.ForEach(
      {OpGroupNonUniformAllEqual, OpGroupNonUniformBroadcastFirst, OpGroupNonUniformShuffle,
       OpGroupNonUniformShuffleXor, OpGroupNonUniformShuffleUp, OpGroupNonUniformShuffleDown},
      require_scalar);
  code.ForEach({OpGroupNonUniformBroadcast}, [&](Instruction it) {
    if (!IsNumber(ScalarOf(code.module, code.module.ResultType(it))))
      code.Forbid("a sub-group broadcast must work on integers or floats", it);
  });
  code.ForEach(
      {OpGroupNonUniformIAdd, OpGroupNonUniformFAdd, OpGroupNonUniformIMul, OpGroupNonUniformFMul,
       OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin, OpGroupNonUniformSMax,
       OpGroupNonUniformUMax, OpGroupNonUniformFMax, OpGroupNonUniformBitwiseAnd,
       OpGroupNonUniformBitwiseOr, OpGroupNonUniformBitwiseXor, OpGroupNonUniformLogicalAnd,
       OpGroupNonUniformLogicalOr, OpGroupNonUniformLogicalXor},
      [&](Instruction it) {
        if (IsVector(code.module.ResultType(it)))
          code.Forbid("a sub-group scan or reduction must work on a scalar", it);
      });
}

// "cl_khr_kernel_clock".
void AddClock(const KernelCode& code, Instruction it) {
  const std::optional<Scope> scope = code.ScopeOf(it.arg(0));
  const auto require = [&](Scope clock, std::string_view feature, std::string_view what) {
    if (scope.value_or(clock) == clock)
      code.Require({feature}, what, it,
                   {.refines = Capability::ShaderClockKHR, .is_uncertain = !scope});
  };
  require(Scope::Device, "__opencl_c_kernel_clock_scope_device", "reading the device's clock");
  require(Scope::Workgroup, "__opencl_c_kernel_clock_scope_work_group",
          "reading the work-group's clock");
  require(Scope::Subgroup, "__opencl_c_kernel_clock_scope_sub_group",
          "reading the sub-group's clock");
  if (scope && scope != Scope::Device && scope != Scope::Workgroup && scope != Scope::Subgroup)
    code.Forbid("a clock's scope must be Device, Workgroup or Subgroup", it);
}

}  // namespace

void AddKernelGroups(const KernelCode& code) {
  code.ForEach({OpGroupAsyncCopy, OpGroupWaitEvents}, [&](Instruction it) {
    RequireScope(code, it, Scope::Workgroup,
                 "an asynchronous copy, and a wait for one, must have Workgroup scope");
  });
  code.ForEach({OpGroupAll, OpGroupAny, OpGroupBroadcast, OpGroupIAdd, OpGroupFAdd, OpGroupFMin,
                OpGroupUMin, OpGroupSMin, OpGroupFMax, OpGroupUMax, OpGroupSMax},
               [&](Instruction it) { AddCollective(code, it); });
  code.ForEach(
      {OpGroupIMulKHR, OpGroupFMulKHR, OpGroupBitwiseAndKHR, OpGroupBitwiseOrKHR,
       OpGroupBitwiseXorKHR, OpGroupLogicalAndKHR, OpGroupLogicalOrKHR, OpGroupLogicalXorKHR},
      [&](Instruction it) { AddUniformArithmetic(code, it); });
  code.ForEach({OpGroupReserveReadPipePackets, OpGroupReserveWritePipePackets,
                OpGroupCommitReadPipe, OpGroupCommitWritePipe},
               [&](Instruction it) { AddExecutionScope(code, it, /*in_intel_subgroups=*/false); });

  const auto add_scope = [&](Instruction it) { AddNonUniformScope(code, it); };
  code.ForEach(OpcodeClass::kNonUniform, add_scope);
  code.ForEach({OpGroupNonUniformRotateKHR}, add_scope);
  AddNonUniformTypes(code);
  // Every sub-group extension implies this instruction's capability, but only one has the
  // instruction.
  code.ForEach({OpGroupNonUniformElect}, [&](Instruction it) {
    code.Require({"cl_khr_subgroup_non_uniform_vote"}, "electing a work-item", it,
                 {.refines = Capability::GroupNonUniformVote, .is_met_by_capability = true});
  });
  code.ForEach({OpReadClockKHR}, [&](Instruction it) { AddClock(code, it); });
}

}  // namespace spvfit
