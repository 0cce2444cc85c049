// SPIR-V 3.3.5, OpEntryPoint: before 1.4 an interface lists only inputs and outputs. From 1.4 on it
// lists every global variable in use, and each only once.

#include <algorithm>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "analyzer/query/reach.h"
#include "analyzer/query/types.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

void SetInterface(const EntryPoint& entry_point, const std::vector<Id>& interface, Patch& patch) {
  if (std::ranges::equal(interface, entry_point.interface)) return;
  Operands operands = OperandsOf(entry_point.instruction);
  operands.resize(operands.size() - entry_point.interface.size());
  operands.insert(operands.end(), interface.begin(), interface.end());
  patch.Replace(entry_point.instruction, entry_point.instruction.opcode(), operands);
}

Obstacle Narrow(const RewriteContext& context, Patch& patch) {
  if (context.to >= k1_4) return {};
  for (const EntryPoint& entry_point : context.module.entry_points()) {
    std::vector<Id> interface(entry_point.interface.begin(), entry_point.interface.end());
    std::erase_if(interface, [&](Id id) {
      const Instruction it = context.module.Def(id);
      return IsVariable(it) && VariableClass(it) != spv::StorageClass::Input &&
             VariableClass(it) != spv::StorageClass::Output;
    });
    SetInterface(entry_point, interface, patch);
  }
  return {};
}

Obstacle Complete(const RewriteContext& context, Patch& patch) {
  if (context.to < k1_4) return {};
  const Module& module = context.module;
  const ExecutionModes modes(module);
  for (const EntryPoint& entry_point : module.entry_points()) {
    std::vector<Id> interface;
    absl::flat_hash_set<Id> listed;
    const auto add = [&](Id id) {
      if (listed.insert(id).second) interface.push_back(id);
    };
    for (const Id id : entry_point.interface) add(id);
    const Reach reach(module, modes, {&entry_point, 1},
                      // A valid interface of 1.4 stays as it is, whatever debug information names.
                      module.version() < k1_4 ? Reach::kEverything : Reach::kCallTree);
    for (const NodeIndex node : reach.nodes()) {
      if (IsVariable(module.NodeHead(node))) add(module.NodeHead(node).result_id());
    }
    SetInterface(entry_point, interface, patch);
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kNarrowInterface = {"all but inputs and outputs from the interface",
                                            Rewrite::kDrops, Narrow};
const Rewrite rewrites::kFullInterface = {"the interface to list every global variable in use",
                                          Rewrite::kRestates, Complete};

}  // namespace spvfit
