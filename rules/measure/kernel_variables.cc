// What a kernel's program-scope variables and built-ins ask of a device.

#include <algorithm>

#include "analyzer/query/kernel_types.h"
#include "analyzer/query/linkage.h"
#include "profiles/opencl/options.h"
#include "rules/measure/kernel_code.h"
#include "rules/measure/kernel_sizes.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

// cl_intel_spirv_subgroups lists these as the built-ins that come with sub-groups.
bool IsOfSubgroups(spv::BuiltIn built_in) {
  using enum spv::BuiltIn;
  return built_in == SubgroupSize || built_in == SubgroupMaxSize || built_in == NumSubgroups ||
         built_in == NumEnqueuedSubgroups || built_in == SubgroupId ||
         built_in == SubgroupLocalInvocationId;
}

}  // namespace

// The API Specification: "Program Scope Global Variables", and the limits, each of which binds one
// variable at a time.
void AddKernelVariables(const KernelCode& code) {
  const Module& module = code.module;
  std::optional<KernelSizes> sizes;
  const auto add_size = [&](Instruction variable, cl::Limit limit, std::string_view unit) {
    if (!sizes) sizes.emplace(module, code.constants, code.analysis.declared.addressing_model);
    const Amount size = (*sizes)[DataTypeOf(module, variable)];
    const Site site = module.SiteOf(variable);
    AddLimit(code.needs, {.limit = limit,
                          .amount = size,
                          .unit = std::string(unit),
                          .site = site,
                          .terms = {{site, size}},
                          .since_format = 2});
  };
  std::vector<Instruction> of_subgroups;
  for (const Instruction variable : code.variables()) {
    if (const auto built_in =
            module.decorations().Find(variable.result_id(), spv::Decoration::BuiltIn)) {
      if (IsOfSubgroups(static_cast<spv::BuiltIn>(*built_in))) of_subgroups.push_back(variable);
    } else if (IsGlobalMemory(VariableClass(variable))) {
      code.Require({cl::kGlobalVariables}, "a program-scope variable in global memory", variable);
      add_size(variable, cl::Limit::kGlobalVariableSize, "bytes in one global variable");
    } else if (VariableClass(variable) == spv::StorageClass::UniformConstant) {
      add_size(variable, cl::Limit::kConstantBufferSize, "bytes in one constant variable");
    }
  }
  // Some compilers declare every built-in, used or not.
  const std::vector<Instruction> unused =
      code.is_library() ? Unreferenced(module, of_subgroups) : std::vector<Instruction>();
  for (const Instruction variable : of_subgroups) {
    if (!std::ranges::binary_search(unused, variable))
      code.Require({cl::kSubgroups, cl::kIntelSubgroups}, "a sub-group built-in", variable);
  }
}

}  // namespace spvfit
