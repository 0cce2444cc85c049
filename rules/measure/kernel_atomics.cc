// The types, memories, scopes and orders of a kernel's atomic instructions: "Validation Rules", and
// cl_ext_float_atomics.

#include "absl/strings/str_cat.h"
#include "analyzer/query/atomics.h"
#include "analyzer/query/kernel_types.h"
#include "profiles/opencl/options.h"
#include "rules/measure/kernel_code.h"

namespace spvfit {
namespace {

using spv::StorageClass;

// cl_ext_float_atomics has a feature for each width, memory and operation. A generic pointer may
// point into either memory.
void RequireFloatFeature(const KernelCode& code, Instruction it, std::string_view operation) {
  const StorageClass storage = AtomicStorageClass(code.module, it);
  const auto in = [&](StorageClass memory, std::string_view name) {
    if (storage != memory && storage != StorageClass::Generic) return;
    const std::string feature =
        absl::StrCat("__opencl_c_ext_fp", WidthOf(AtomicDataType(code.module, it)), "_", name,
                     "_atomic_", operation);
    const cl::Option* option = cl::FindOption(feature);
    if (option == nullptr) return;
    code.Require({feature}, absl::StrCat("a float atomic that can reach ", name, " memory"), it,
                 {.refines = option->capabilities.empty() ? Capability::Float16
                                                          : *option->capabilities.begin()});
  };
  in(StorageClass::CrossWorkgroup, "global");
  in(StorageClass::Workgroup, "local");
}

// The specification names only integers, but every compiler uses floats too for OpenCL C's
// atomic_float and atomic_double, and cl_ext_float_atomics adds only halves to those.
void AddType(const KernelCode& code, Instruction it) {
  const Instruction type = AtomicDataType(code.module, it);
  if (it.is(Op::OpAtomicFAddEXT)) {
    RequireFloatFeature(code, it, "add");
  } else if (IsFloatAtomicMinMax(it)) {
    RequireFloatFeature(code, it, "min_max");
  } else if (IsHalf(type)) {
    RequireFloatFeature(code, it, "load_store");
  } else if (IsFloat(type) && WidthOf(type) == 64) {
    // The OpenCL C Specification, "Atomic Integer and Floating-point Types".
    code.Require({"cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics"},
                 "an atomic on a double", it,
                 {.refines = Capability::Int64Atomics, .is_met_by_capability = true});
  } else if (WidthOf(type) != 0 && WidthOf(type) != 32 && WidthOf(type) != 64) {
    code.Forbid("an atomic must work on 32 or 64 bits", it);
  }
}

void AddMemory(const KernelCode& code, Instruction it) {
  using enum StorageClass;
  const StorageClass storage = AtomicStorageClass(code.module, it);
  if (!IsGlobalMemory(storage) && storage != Function && storage != Workgroup &&
      storage != Generic) {
    code.Forbid(
        "an atomic's pointer must be to Function, Workgroup, CrossWorkgroup or Generic memory", it);
  }
}

// OpenCL 1.2 names only Device scope. Compilers give its atomic functions Workgroup scope, which
// asks for less, so that passes too.
void AddScope(const KernelCode& code, Instruction it) {
  const std::optional<spv::Scope> scope = code.ScopeOf(it.arg(1));
  if (!scope) {
    code.Require({cl::kAtomicAllDevices}, "an atomic whose scope is chosen at run time", it,
                 {.is_uncertain = true});
  } else if (scope == spv::Scope::CrossDevice) {
    code.Require({cl::kAtomicAllDevices}, "an atomic of CrossDevice scope", it);
  } else if (scope == spv::Scope::Device) {
    code.Require({cl::kAtomicDevice}, "an atomic of Device scope", it);
  } else if (scope == spv::Scope::Subgroup) {
    code.Require({cl::kSubgroups}, "an atomic of Subgroup scope", it);
    code.Require({cl::kAtomicSubGroup}, "an atomic of Subgroup scope", it);
  } else if (scope != spv::Scope::Workgroup) {
    const bool is_invocation = scope == spv::Scope::Invocation;
    code.Forbid(is_invocation
                    ? "an atomic must not have Invocation scope"
                    : "an atomic's scope must be CrossDevice, Device, Workgroup or Subgroup",
                it, /*binds_level_zero=*/!is_invocation);
  }
}

void AddOrder(const KernelCode& code, Instruction it, Id semantics) {
  const Scalar value = code.constants.Value(semantics);
  if (!value) {
    code.Require({cl::kAtomicSequential}, "an atomic whose order is chosen at run time", it,
                 {.is_uncertain = true});
  } else if (OrderOf(*value) == spv::MemorySemanticsMask::SequentiallyConsistent) {
    code.Require({cl::kAtomicSequential}, "a sequentially consistent atomic", it);
  } else if (OrderOf(*value) != spv::MemorySemanticsMask::MaskNone) {
    code.Require({cl::kAtomicAcquireRelease}, "an atomic that acquires or releases", it);
  }
}

}  // namespace

void AddKernelAtomics(const KernelCode& code) {
  code.ForEach(OpcodeClass::kAtomic, [&](Instruction it) {
    AddType(code, it);
    AddMemory(code, it);
    AddScope(code, it);
    AddOrder(code, it, it.arg(2));
    if (it.is(Op::OpAtomicCompareExchange) || it.is(Op::OpAtomicCompareExchangeWeak))
      AddOrder(code, it, it.arg(3));
  });
}

}  // namespace spvfit
