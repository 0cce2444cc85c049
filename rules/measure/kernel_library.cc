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
void AddLocalMemory(const KernelCode& code, const LibraryPart& part) {
  if (std::ranges::none_of(code.variables(), IsLocal)) return;
  const Module& module = code.module;
  const KernelSizes sizes(module, code.constants, code.analysis.declared.addressing_model);
  for (const Linkage& linkage : LinkagesOf(module)) {
    const Id id = linkage.target.result_id();
    if (linkage.type == spv::LinkageType::Import || !part.Holds(module.NodeOf(id))) continue;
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

DeviceNeeds MeasureLibrary(const Specialized& specialized,
                           const std::optional<std::vector<EntryPoint>>& used_exports) {
  const Analysis& analysis = specialized.analysis;
  const Module& module = analysis.module;
  std::vector<EntryPoint> selected;
  selected.reserve(analysis.entry_points.size());
  for (const EntryPoint* it : analysis.entry_points) selected.push_back(*it);
  LibraryPart part = {Reach(module, analysis.modes, selected)};
  if (used_exports) part.of_used_exports.emplace(module, analysis.modes, *used_exports);
  DeviceNeeds needs;
  const KernelCode code(specialized, part, needs);
  for (const Instruction import : module.All(Op::OpExtInstImport)) {
    if (import.string_arg(0) == "OpenCL.DebugInfo.100")
      code.Require({"cl_khr_spirv_extended_debug_info"}, "importing OpenCL.DebugInfo.100", import);
  }
  AddKernelOptions(code);
  AddLocalMemory(code, part);
  return needs;
}

std::vector<Term> LocalVariablesOf(const Analysis& analysis, const Specialization& values) {
  const Module& module = analysis.module;
  std::vector<Instruction> variables;
  for (NodeIndex node = 0; node < module.node_count(); ++node) {
    if (IsLocal(module.NodeHead(node))) variables.push_back(module.NodeHead(node));
  }
  if (variables.empty() || !analysis.declared.is_kernel) return {};
  const Constants constants(module, values);
  return KernelSizes(module, constants, analysis.declared.addressing_model)
      .LocalMemoryOf(variables)
      .terms;
}

}  // namespace spvfit
