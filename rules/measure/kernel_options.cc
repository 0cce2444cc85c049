// The OpenCL features and extensions that a kernel needs and that its capabilities signal coarsely,
// or not at all: the OpenCL SPIR-V Environment Specification, "Validation Rules" and "OpenCL
// Extensions".

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "analyzer/query/atomics.h"
#include "profiles/opencl/options.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

void Require(const Stage& stage, DeviceNeeds& needs, std::string_view option, std::string_view what,
             Capability refines, Instruction site) {
  if (std::ranges::count(needs.options, option, &OptionNeed::option) == 0)
    needs.options.push_back({std::string(option), std::string(what), refines, stage.SiteOf(site)});
}

void AddScopes(const Stage& stage, DeviceNeeds& needs) {
  using enum Op;
  stage.ForEach({OpGroupAll, OpGroupAny, OpGroupBroadcast, OpGroupIAdd, OpGroupFAdd, OpGroupFMin,
                 OpGroupUMin, OpGroupSMin, OpGroupFMax, OpGroupUMax, OpGroupSMax, OpControlBarrier},
                [&](Instruction it) {
                  const Scalar scope = stage.constants.Value(it.arg(0));
                  if (scope == static_cast<uint64_t>(spv::Scope::Subgroup)) {
                    Require(stage, needs, cl::kSubgroups, "an operation of Subgroup scope",
                            Capability::Groups, it);
                  } else if (scope == static_cast<uint64_t>(spv::Scope::Workgroup) &&
                             !it.is(OpControlBarrier)) {
                    Require(stage, needs, cl::kCollectives, "a group operation of Workgroup scope",
                            Capability::Groups, it);
                  }
                });
}

void AddImages(const Stage& stage, DeviceNeeds& needs) {
  stage.ForEach({Op::OpTypeImage}, [&](Instruction type) {
    constexpr size_t kDepth = 2;
    if (type.arg(kDepth) == 1)
      Require(stage, needs, cl::kDepthImages, "a depth image", Capability::ImageBasic, type);
    if (ImageType{type}.multisampled())
      Require(stage, needs, cl::kMultisampledImages, "a multisampled image", Capability::ImageBasic,
              type);
  });
  stage.ForEach({Op::OpImageWrite}, [&](Instruction it) {
    if (ImageType::Of(stage.module, stage.module.TypeOf(it.arg(0))).dim() == spv::Dim::Dim3D)
      Require(stage, needs, cl::k3dImageWrites, "a write to a 3D image", Capability::ImageBasic,
              it);
  });
}

// cl_ext_float_atomics has a feature for each width, memory and operation. A generic pointer may
// point into either memory.
void AddFloatAtomics(const Stage& stage, DeviceNeeds& needs) {
  stage.ForEach(
      {Op::OpAtomicFAddEXT, Op::OpAtomicFMinEXT, Op::OpAtomicFMaxEXT}, [&](Instruction it) {
        const spv::StorageClass storage = AtomicStorageClass(stage.module, it);
        const auto in = [&](spv::StorageClass memory, std::string_view name,
                            std::string_view what) {
          if (storage != memory && storage != spv::StorageClass::Generic) return;
          const std::string feature =
              absl::StrCat("__opencl_c_ext_fp", WidthOf(AtomicDataType(stage.module, it)), "_",
                           name, "_atomic_", IsFloatAtomicMinMax(it) ? "min_max" : "add");
          if (const cl::Option* option = cl::FindOption(feature))
            Require(stage, needs, feature, what, *option->capabilities.begin(), it);
        };
        in(spv::StorageClass::CrossWorkgroup, "global",
           "a float atomic that can reach global memory");
        in(spv::StorageClass::Workgroup, "local", "a float atomic that can reach local memory");
      });
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.model() != spv::ExecutionModel::Kernel) return;
  AddScopes(stage, needs);
  AddImages(stage, needs);
  AddFloatAtomics(stage, needs);
}

}  // namespace

const DevicePass device_passes::kKernelOptions = {.run = Run, .measures = true};

}  // namespace spvfit
