// Rules that the specification changed from one version to the next. The grammar knows none.

#include <algorithm>
#include <vector>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using spv::StorageClass;

bool IsInputOrOutput(Instruction variable) {
  return VariableClass(variable) == StorageClass::Input ||
         VariableClass(variable) == StorageClass::Output;
}

// SPIR-V 3.3.5, OpEntryPoint: only inputs and outputs before 1.4, every global that is used since.
void AddInterface(const PassContext& context, const EntryPoint& entry_point, NeedList& needs) {
  const Module& module = context.module;
  const auto add = [&](std::string_view what, const Requirement& bound) {
    needs.Add(entry_point.instruction, what, bound, Basis::kAsWritten);
  };
  std::vector<Id> listed(entry_point.interface.begin(), entry_point.interface.end());
  std::ranges::sort(listed);
  if (std::ranges::any_of(listed, [&](Id id) {
        return IsVariable(module.Def(id)) && !IsInputOrOutput(module.Def(id));
      })) {
    add("an interface that lists more than inputs and outputs", {.min_version = k1_4});
  }
  if (std::ranges::adjacent_find(listed) != listed.end())
    add("an interface that repeats a variable", {.max_version = k1_3});
  const auto uses_unlisted = [&](NodeIndex node) {
    if (node == kNoNode || !module.NodeHead(node).is(Op::OpFunction)) return false;
    return std::ranges::any_of(module.References(node), [&](NodeIndex used) {
      const Instruction global = module.NodeHead(used);
      return IsVariable(global) && !IsInputOrOutput(global) &&
             !std::ranges::binary_search(listed, global.word(2));
    });
  };
  // The entry point's own function usually settles it.
  const bool omits = uses_unlisted(module.NodeOf(entry_point.function)) ||
                     (module.All(Op::OpFunction).size() > 1 &&
                      std::ranges::any_of(
                          Reach(module, context.modes, {&entry_point, 1}, Reach::kCallTree).nodes(),
                          uses_unlisted));
  if (omits) add("an interface that omits a global variable in use", {.max_version = k1_3});
}

// SPIR-V 3.3.20, OpControlBarrier.
void AddBarriers(const PassContext& context, NeedList& needs) {
  const auto later_stages = {Model::Vertex,           Model::TessellationEvaluation,
                             Model::Geometry,         Model::Fragment,
                             Model::RayGenerationKHR, Model::IntersectionKHR,
                             Model::AnyHitKHR,        Model::ClosestHitKHR,
                             Model::MissKHR,          Model::CallableKHR,
                             Model::TaskEXT,          Model::MeshEXT};
  if (!context.module.Has(Op::OpControlBarrier) || !context.HasStage(later_stages)) return;
  for (const Instruction it : context.module.All(Op::OpControlBarrier)) {
    if (context.ReachedFrom(later_stages, it))
      needs.Add(it, "OpControlBarrier in this stage", {.min_version = k1_3});
  }
}

// Whether a copy has one mask of memory operands for its target and another for its source.
bool HasTwoMasks(Instruction copy) {
  const std::span<const uint32_t> operands = copy.args(copy.is(Op::OpCopyMemory) ? 2 : 3);
  size_t first_size = 1;
  for (const Token& bit : InfoOf(OperandKind::kMemoryAccess).enumerants()) {
    if (!operands.empty() && (operands[0] & bit.value) != 0) first_size += bit.operand_count;
  }
  return operands.size() > first_size;
}

void AddSince14(const Module& module, NeedList& needs) {
  const Requirement since = {.min_version = k1_4};
  for (const Instruction it : module.All(Op::OpSelect)) {
    const Instruction type = module.ResultType(it);
    if (!PartsOf(type).empty() && !(IsVector(type) && IsVector(module.TypeOf(it.arg(0))))) {
      needs.Add(it, "OpSelect of a composite by one condition", since, Basis::kAsWritten);
    }
  }
  module.ForEach({Op::OpCopyMemory, Op::OpCopyMemorySized}, [&](Instruction it) {
    if (HasTwoMasks(it)) needs.Add(it, "a copy with two sets of memory operands", since);
  });
  for (const Decorations::Entry& entry : module.decorations().All(spv::Decoration::NonWritable)) {
    const Instruction target = module.Def(entry.target);
    if (IsVariable(target) && (VariableClass(target) == StorageClass::Private ||
                               VariableClass(target) == StorageClass::Function)) {
      needs.Add(entry.instruction, "NonWritable on a Private or Function variable", since,
                Basis::kAsWritten);
    }
  }
}

void AddSince15(const Module& module, NeedList& needs) {
  module.ForEach(
      {Op::OpGroupNonUniformBroadcast, Op::OpGroupNonUniformQuadBroadcast}, [&](Instruction it) {
        if (!IsConstant(module.Def(it.arg(2))))
          needs.Add(it, "a broadcast from a lane chosen at run time", {.min_version = k1_5});
      });
  for (const Instruction it : module.All(Op::OpBitcast)) {
    const Instruction to = module.ResultType(it);
    const Instruction from = module.TypeOf(it.arg(0));
    if ((IsPointer(to) && IsVector(from)) || (IsVector(to) && IsPointer(from))) {
      needs.Add(it, "a bitcast between a pointer and a vector",
                ExtensionOrCore({Extension::SPV_KHR_physical_storage_buffer}));
    }
  }
}

void AddBefore16(const Module& module, NeedList& needs) {
  const Requirement before = {.max_version = k1_5};
  for (const Instruction it : module.All(Op::OpBranchConditional)) {
    if (it.word(2) == it.word(3)) needs.Add(it, "a conditional branch with equal targets", before);
  }
  for (const Instruction type : module.All(Op::OpTypeSampledImage)) {
    if (ImageType::Of(module, type).dim() == spv::Dim::Buffer)
      needs.Add(type, "a sampled image of Dim Buffer", before);
  }
}

void Run(const PassContext& context, NeedList& needs) {
  for (const EntryPoint& entry_point : context.module.entry_points())
    AddInterface(context, entry_point, needs);
  AddBarriers(context, needs);
  AddSince14(context.module, needs);
  AddSince15(context.module, needs);
  AddBefore16(context.module, needs);
}

}  // namespace

const Pass passes::kVersionBounds = {"version bounds", Run};

}  // namespace spvfit
