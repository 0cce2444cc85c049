// SPIR-V 3.2.19, BufferBlock: missing after 1.3. A Block in the StorageBuffer class says
// the same.

#include <algorithm>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "analyzer/query/pointers.h"
#include "analyzer/query/types.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

using spv::StorageClass;

// Uniform blocks may share a pointer type with these buffers, so each type gets a sibling.
class PointerTypes {
 public:
  explicit PointerTypes(Patch& patch) : patch_(patch) {}

  Id InStorageBuffer(Instruction pointer) {
    Id& id = siblings_[pointer.result_id()];
    if (id != 0) return id;
    id = patch_.NewId();
    patch_.InsertBefore(pointer, Op::OpTypePointer,
                        {id, WordOf(StorageClass::StorageBuffer), pointer.arg(1)});
    return id;
  }

 private:
  Patch& patch_;
  absl::flat_hash_map<Id, Id> siblings_;
};

Obstacle Run(const RewriteContext& context, Patch& patch) {
  const Module& module = context.module;
  const auto decorations = module.decorations().All(spv::Decoration::BufferBlock);
  if (context.to < k1_4 || decorations.empty()) return {};
  for (const Decorations::Entry& entry : decorations)
    patch.Replace(entry.instruction, Op::OpDecorate,
                  {entry.instruction.arg(0), WordOf(spv::Decoration::Block)});

  PointerTypes types(patch);
  absl::flat_hash_set<Id> moved;
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    if (it.is(Op::OpFunctionCall) &&
        std::ranges::any_of(it.args(1), [&](Id id) { return moved.contains(id); }))
      return context.FaultAt(
          it, "OpFunctionCall passes a pointer into a BufferBlock, which SPIR-V 1.4 removed");
    const Instruction type = module.ResultType(it);
    if (!type.is(Op::OpTypePointer) || StorageClassOf(type) != StorageClass::Uniform) continue;
    if (it.is(Op::OpVariable) ? !IsBufferBlock(module, PointeeOf(module, type))
                              : !moved.contains(BasePointerOf(module, it).result_id()))
      continue;
    moved.insert(it.result_id());
    Operands operands = OperandsOf(it);
    operands[0] = types.InStorageBuffer(type);
    if (it.is(Op::OpVariable)) operands[2] = WordOf(StorageClass::StorageBuffer);
    patch.Replace(it, it.opcode(), operands);
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kBufferBlock = {"BufferBlock as Block in the StorageBuffer class",
                                        Rewrite::kRestates, Run};

}  // namespace spvfit
