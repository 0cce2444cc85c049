// "Validation Rules": an entry point's call graph has no cycle. Nor has an exported function's,
// since a kernel may call that function.

#include "analyzer/query/linkage.h"
#include "rules/validate/opencl.h"

namespace spvfit {
namespace {

class CallGraph {
 public:
  explicit CallGraph(const Module& module) : module_(module), functions_(module.node_count()) {
    for (const Instruction call : module.All(Op::OpFunctionCall))
      At(module.NodeContaining(call)).calls_left.push_back(call);
  }

  // A call that closes a cycle; null if there is none. No call is followed twice, by any search.
  Instruction FindRecursiveCall(Id root) {
    std::vector<Function*> path = {&At(module_.NodeOf(root))};
    while (!path.empty()) {
      Function& caller = *path.back();
      caller.on_path = !caller.calls_left.empty();
      if (!caller.on_path) {
        path.pop_back();
        continue;
      }
      const Instruction call = caller.calls_left.back();
      caller.calls_left.pop_back();
      path.push_back(&At(module_.NodeOf(call.arg(0))));
      if (path.back()->on_path) return call;
    }
    return {};
  }

 private:
  struct Function {
    std::vector<Instruction> calls_left;
    bool on_path = false;
  };

  Function& At(NodeIndex node) { return node != kNoNode ? functions_[node] : nowhere_; }

  const Module& module_;
  std::vector<Function> functions_;
  // Stands for whatever an invalid module names in place of a function.
  Function nowhere_;
};

}  // namespace

void AddOpenClRecursionFault(const Analysis& analysis, std::vector<OpenClFault>& faults) {
  const Module& module = analysis.module;
  std::vector<Id> roots;
  for (const EntryPoint& it : module.entry_points()) roots.push_back(it.function);
  for (const Linkage& it : LinkagesOf(module)) roots.push_back(it.target.result_id());
  CallGraph graph(module);
  for (const Id root : roots) {
    if (const Instruction call = graph.FindRecursiveCall(root)) {
      faults.push_back({{.message = "a kernel must not recurse", .site = module.SiteOf(call)}});
      return;
    }
  }
}

}  // namespace spvfit
