// The OpenCL features and extensions that a kernel needs and that its capabilities signal coarsely,
// or not at all, and the faults that the values of its operands can have.

#include "analyzer/query/kernel_types.h"
#include "profiles/opencl/options.h"
#include "rules/measure/kernel_code.h"

namespace spvfit {
namespace {

// "cl_khr_device_enqueue_local_arg_types". Compilers write a pointer to void as one to bytes.
void AddEnqueuedFunction(const KernelCode& code, Instruction enqueue) {
  const Module& module = code.module;
  for (const Id parameter : TypeOfFunction(module, InvokedBy(module, enqueue)).args(1)) {
    const Instruction pointee = PointeeOf(module, module.Def(parameter));
    if (StorageClassOf(module.Def(parameter)) == spv::StorageClass::Workgroup && pointee &&
        !pointee.is(Op::OpTypeVoid) && (!IsInteger(pointee) || WidthOf(pointee) != 8)) {
      code.Require({"cl_khr_device_enqueue_local_arg_types"},
                   "enqueuing a function with a typed pointer to local memory", enqueue,
                   {.refines = Capability::DeviceEnqueue});
    }
  }
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.model() != spv::ExecutionModel::Kernel) return;
  const KernelCode code(stage, needs);
  AddKernelOptions(code);
  // The API Specification, "Program Initialization and Clean-Up Kernels".
  for (const auto kind : {spv::ExecutionMode::Initializer, spv::ExecutionMode::Finalizer}) {
    if (const Instruction mode = stage.Mode(kind))
      code.Require({cl::kInitializers}, "a kernel that initializes or cleans up its program", mode);
  }
}

}  // namespace

void AddKernelOptions(const KernelCode& code) {
  AddKernelGroups(code);
  AddKernelBarriers(code);
  AddKernelImages(code);
  AddKernelAtomics(code);
  AddKernelIntelBlocks(code);
  AddKernelVariables(code);
  code.ForEach({Op::OpEnqueueKernel}, [&](Instruction it) { AddEnqueuedFunction(code, it); });
}

const DevicePass device_passes::kKernelOptions = {.run = Run, .measures = true};

}  // namespace spvfit
