#include "rules/validate/opencl.h"

#include <algorithm>
#include <map>

#include "analyzer/query/types.h"

namespace spvfit {
namespace {

// Empty if the type is allowed.
std::string_view FaultOf(const Module& module, ImageType image) {
  constexpr uint32_t kWordsWithAccessQualifier = 10;
  if (!module.Def(image.sampled_type()).is(Op::OpTypeVoid))
    return "an image's Sampled Type must be void";
  if (!image.usage_known_at_run_time()) return "an image's Sampled operand must be 0";
  if (image.arrayed() && image.dim() != spv::Dim::Dim1D && image.dim() != spv::Dim::Dim2D)
    return "only 1D and 2D images may be arrayed";
  if (image.format() != spv::ImageFormat::Unknown) return "an image's format must be Unknown";
  if (image.instruction.size() < kWordsWithAccessQualifier)
    return "an image must have an access qualifier";
  return {};
}

// A call that closes a cycle in an entry point's call graph; null if there is none.
Instruction FindRecursiveCall(const Module& module) {
  struct Function {
    std::vector<Instruction> calls_left;
    bool on_path = false;
  };
  std::map<NodeIndex, Function> functions;
  for (const Instruction call : module.All(Op::OpFunctionCall))
    functions[module.NodeContaining(call)].calls_left.push_back(call);
  for (const EntryPoint& entry_point : module.entry_points()) {
    std::vector<Function*> path = {&functions[module.NodeOf(entry_point.function)]};
    while (!path.empty()) {
      Function& caller = *path.back();
      caller.on_path = !caller.calls_left.empty();
      if (!caller.on_path) {
        path.pop_back();
        continue;
      }
      const Instruction call = caller.calls_left.back();
      caller.calls_left.pop_back();
      path.push_back(&functions[module.NodeOf(call.arg(0))]);
      if (path.back()->on_path) return call;
    }
  }
  return {};
}

}  // namespace

std::vector<Fault> FindOpenClFaults(const Analysis& analysis) {
  const Module& module = analysis.module;
  std::vector<Fault> faults;
  const auto add = [&](std::string_view message, Instruction it) {
    faults.push_back({.message = std::string(message), .site = module.SiteOf(it)});
  };
  for (const EntryPoint* entry_point : analysis.entry_points) {
    if (entry_point->model != spv::ExecutionModel::Kernel)
      add("an entry point's execution model must be Kernel", entry_point->instruction);
  }
  for (const Instruction type : module.All(Op::OpTypeImage)) {
    if (const std::string_view fault = FaultOf(module, {type}); !fault.empty()) add(fault, type);
  }
  // OpenCL SPIR-V Environment, "Extended Instruction Sets".
  const auto extended = module.All(Op::OpExtInst);
  const auto of_glsl = std::ranges::find_if(
      extended, [&](Instruction it) { return module.ImportOf(it).name() == "GLSL.std.450"; });
  if (of_glsl != extended.end()) add("a kernel must use OpenCL.std, not GLSL.std.450", *of_glsl);
  if (const Instruction call = FindRecursiveCall(module)) add("a kernel must not recurse", call);
  return faults;
}

}  // namespace spvfit
