// SPIR-V 3.2.19, NonWritable and NonReadable: the module does not write, or does not read, the
// memory that holds a variable. Vulkan asks for features unless it is told so.

#include <cstdint>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "analyzer/query/pointers.h"
#include "analyzer/query/types.h"
#include "analyzer/query/uses.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

using spv::Decoration;

// A set of bits.
enum Access : uint8_t { kNeither = 0, kReads = 1, kWrites = 2, kBoth = 3 };

// What an instruction does to the memory behind a pointer or an image. What is not known does both.
Access AccessBy(const Module& module, Instruction user, Id id) {
  switch (user.opcode()) {
    case Op::OpEntryPoint:
    case Op::OpArrayLength:
    case Op::OpImageQuerySize:
    case Op::OpImageQuerySizeLod:
    case Op::OpImageQueryLevels:
    case Op::OpImageQuerySamples:
      return kNeither;
    case Op::OpLoad:
    case Op::OpAtomicLoad:
    case Op::OpImageRead:
    case Op::OpImageSparseRead:
      return kReads;
    case Op::OpImageWrite:
      return kWrites;
    case Op::OpCopyMemory:
      return user.arg(0) != id &&
                     !IsImageOrSampler(WithoutArrays(module, PointeeOf(module, module.TypeOf(id))))
                 ? kReads
                 : kBoth;
    case Op::OpExtInst:
    case Op::OpExtInstWithForwardRefsKHR:
      return module.ImportOf(user).non_semantic ? kNeither : kBoth;
    default: {
      const OpcodeClass kind = user.info().opcode_class;
      return kind == OpcodeClass::kDebug || kind == OpcodeClass::kAnnotation ? kNeither : kBoth;
    }
  }
}

// The ids that stand for the same resource once an instruction has used one.
std::vector<Id> HeirsOf(const Module& module, Instruction user, Id id) {
  if (BasePointerOf(module, user).result_id() == id || user.is(Op::OpCopyObject) ||
      (user.is(Op::OpLoad) && IsImageOrSampler(WithoutArrays(module, module.ResultType(user)))))
    return {user.result_id()};
  std::vector<Id> parameters;
  if (!user.is(Op::OpFunctionCall) || !module.Def(user.arg(0)).is(Op::OpFunction))
    return parameters;
  Instruction next = module.Def(user.arg(0));
  for (const Id argument : user.args(1)) {
    next = module.Next(next);
    if (!next.is(Op::OpFunctionParameter)) return {};
    if (argument == id) parameters.push_back(next.result_id());
  }
  // An imported function has no body to read.
  return module.Next(next).is(Op::OpFunctionEnd) ? std::vector<Id>() : parameters;
}

uint32_t AccessTo(const Module& module, const Uses& uses, Id variable) {
  if (module.decorations().Has(variable, Decoration::Aliased)) return kBoth;
  uint32_t access = kNeither;
  absl::flat_hash_set<Id> seen = {variable};
  for (std::vector<Id> pending = {variable}; !pending.empty() && access != kBoth;) {
    const Id id = pending.back();
    pending.pop_back();
    for (const Instruction user : uses.Of(id)) {
      const std::vector<Id> heirs = HeirsOf(module, user, id);
      if (heirs.empty()) access |= AccessBy(module, user, id);
      for (const Id heir : heirs) {
        if (seen.insert(heir).second) pending.push_back(heir);
      }
    }
  }
  return access;
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  const Module& module = context.module;
  if (context.devices.read_only.empty() && context.devices.write_only.empty()) return {};
  const auto binding_of = [&](Id variable) {
    return std::pair(module.decorations().Find(variable, Decoration::DescriptorSet).value_or(0),
                     module.decorations().Find(variable, Decoration::Binding).value_or(0));
  };
  // The variables of one binding are views of the same memory.
  const Uses uses(module);
  absl::flat_hash_map<std::pair<uint32_t, uint32_t>, uint32_t> accesses;
  for (const Decorations::Entry& it : module.decorations().All(Decoration::Binding))
    accesses[binding_of(it.target)] |= AccessTo(module, uses, it.target);

  const auto mark = [&](const std::vector<Site>& variables, Access unwanted,
                        Decoration decoration) {
    for (const Site site : variables) {
      const Id id = module.At(site).result_id();
      if (module.decorations().Has(id, Decoration::Binding) &&
          (accesses[binding_of(id)] & unwanted) == 0)
        patch.AddDecoration({id, WordOf(decoration)});
    }
  };
  mark(context.devices.read_only, kWrites, Decoration::NonWritable);
  mark(context.devices.write_only, kReads, Decoration::NonReadable);
  return {};
}

}  // namespace

const Rewrite rewrites::kResourceAccess = {"resources as read-only or write-only",
                                           Rewrite::kRestates, Run};

}  // namespace spvfit
