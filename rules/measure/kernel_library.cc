#include "rules/measure/kernel_library.h"

#include <algorithm>

#include "analyzer/query/linkage.h"
#include "rules/measure/kernel_code.h"
#include "rules/measure/kernel_sizes.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

bool IsLocal(Instruction it) {
  return IsVariable(it) && VariableClass(it) == spv::StorageClass::Workgroup;
}

// A kernel may call any one exported function, and then has that function's local variables.
void AddLocalMemory(const KernelCode& code, const Reach& of_entry_points) {
  if (std::ranges::none_of(code.variables(), IsLocal)) return;
  const Module& module = code.module;
  const KernelSizes sizes(module, code.constants, code.analysis.declared.addressing_model);
  for (const Linkage& linkage : LinkagesOf(module)) {
    const Id id = linkage.target.result_id();
    if (linkage.type == spv::LinkageType::Import || of_entry_points.contains(module.NodeOf(id)))
      continue;
    const EntryPoint root = {.model = spv::ExecutionModel::Kernel, .function = id};
    const Reach reach(module, code.analysis.modes, {&root, 1}, Reach::kCallTree);
    std::vector<Instruction> variables;
    for (const NodeIndex node : reach.nodes()) {
      if (IsLocal(module.NodeHead(node))) variables.push_back(module.NodeHead(node));
    }
    LimitNeed need = sizes.LocalMemoryOf(variables);
    need.since_format = 2;
    AddLimit(code.needs, std::move(need));
  }
}

}  // namespace

DeviceNeeds MeasureLibrary(const Specialized& specialized) {
  const Analysis& analysis = specialized.analysis;
  const Module& module = analysis.module;
  const Reach of_entry_points(module, analysis.modes, module.entry_points());
  DeviceNeeds needs;
  const KernelCode code(specialized, of_entry_points, needs);
  for (const Instruction import : module.All(Op::OpExtInstImport)) {
    if (import.string_arg(0) == "OpenCL.DebugInfo.100")
      code.Require({"cl_khr_spirv_extended_debug_info"}, "importing OpenCL.DebugInfo.100", import);
  }
  if (analysis.has_named_entry_point) return needs;
  AddKernelOptions(code);
  AddLocalMemory(code, of_entry_points);
  return needs;
}

}  // namespace spvfit
