// The scopes and orders of a kernel's barriers and fences: "Validation Rules", and
// cl_intel_split_work_group_barrier.

#include "profiles/opencl/options.h"
#include "rules/measure/kernel_code.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using Order = spv::MemorySemanticsMask;

void AddMemoryScope(const KernelCode& code, Instruction it, Id operand) {
  const std::optional<spv::Scope> scope = code.ScopeOf(operand);
  if (!scope) {
    code.Require({cl::kFenceAllDevices}, "a fence whose scope is chosen at run time", it,
                 {.is_uncertain = true});
  } else if (scope == spv::Scope::CrossDevice) {
    code.Require({cl::kFenceAllDevices}, "a fence of CrossDevice scope", it);
  } else if (scope == spv::Scope::Device) {
    code.Require({cl::kFenceDevice}, "a fence of Device scope", it);
  } else if (scope == spv::Scope::Invocation) {
    code.Require({cl::kFenceWorkItem}, "a fence of Invocation scope", it);
  } else if (scope == spv::Scope::Subgroup && it.is(Op::OpControlBarrier)) {
    code.Require({cl::kSubgroups, cl::kIntelSubgroups}, "a fence of Subgroup scope", it);
  } else if (scope == spv::Scope::Subgroup) {
    code.Require({cl::kSubgroups}, "a fence of Subgroup scope", it);
  } else if (scope != spv::Scope::Workgroup) {
    code.Forbid("a fence's scope must be CrossDevice, Device, Workgroup, Subgroup or Invocation",
                it);
  }
}

// OpenCL 1.2 names only the sequentially consistent order, which 3.0 makes optional. Yet every
// device runs OpenCL C's barrier(), to which compilers give that order, and its mem_fence(), which
// acquires and releases. So those two forms pass everywhere.
void AddOrder(const KernelCode& code, Instruction it, Id semantics) {
  const Scalar value = code.constants.Value(semantics);
  const bool is_fence = it.is(Op::OpMemoryBarrier);
  if (!value) {
    code.Require({is_fence ? cl::kFenceSequential : cl::kFenceAcquireRelease},
                 "a fence whose order is chosen at run time", it, {.is_uncertain = true});
  } else if (OrderOf(*value) == Order::SequentiallyConsistent) {
    if (is_fence) code.Require({cl::kFenceSequential}, "a sequentially consistent fence", it);
  } else if (*value != 0 && (!is_fence || OrderOf(*value) == Order::MaskNone)) {
    code.Require({cl::kFenceAcquireRelease}, "a barrier that is not sequentially consistent", it);
  }
}

void AddSplitBarrier(const KernelCode& code, Instruction it) {
  if (code.ScopeOf(it.arg(0)).value_or(spv::Scope::Workgroup) != spv::Scope::Workgroup)
    code.Forbid("a split barrier's execution scope must be Workgroup", it);
  AddMemoryScope(code, it, it.arg(1));
  const bool arrives = it.is(Op::OpControlBarrierArriveINTEL);
  const Scalar semantics = code.constants.Value(it.arg(2));
  if (semantics && OrderOf(*semantics) != (arrives ? Order::Release : Order::Acquire)) {
    code.Forbid(arrives ? "an arrival at a split barrier must have the Release order"
                        : "a wait at a split barrier must have the Acquire order",
                it);
  }
}

void AddNamedBarriers(const KernelCode& code) {
  LimitNeed need = {
      .limit = cl::Limit::kNamedBarriers, .unit = "named barriers", .since_format = 2};
  code.ForEach({Op::OpNamedBarrierInitialize}, [&](Instruction it) {
    need.amount += 1;
    need.site = code.module.SiteOf(it);
  });
  AddLimit(code.needs, std::move(need));
}

}  // namespace

void AddKernelBarriers(const KernelCode& code) {
  code.ForEach({Op::OpControlBarrier, Op::OpMemoryBarrier, Op::OpMemoryNamedBarrier},
               [&](Instruction it) {
                 if (it.is(Op::OpControlBarrier))
                   AddExecutionScope(code, it, /*in_intel_subgroups=*/true);
                 const size_t scope = it.is(Op::OpMemoryBarrier) ? 0 : 1;
                 AddMemoryScope(code, it, it.arg(scope));
                 AddOrder(code, it, it.arg(scope + 1));
               });
  code.ForEach({Op::OpControlBarrierArriveINTEL, Op::OpControlBarrierWaitINTEL},
               [&](Instruction it) { AddSplitBarrier(code, it); });
  // A library's functions need not run together.
  if (!code.is_library()) AddNamedBarriers(code);
}

}  // namespace spvfit
