#include "rules/rewrite/piecewise.h"

#include <cstdint>
#include <utility>

#include "absl/strings/str_cat.h"
#include "analyzer/query/constants.h"
#include "analyzer/query/types.h"

namespace spvfit {
namespace {

// Nested arrays can have any number of parts.
constexpr size_t kMostNewIds = 250'000;

// Empty if the type has no parts, or a number of them that is not fixed.
std::optional<uint64_t> PartCount(const Module& module, Instruction type) {
  if (type.is(Op::OpTypeStruct)) return PartsOf(type).size();
  if (type.is(Op::OpTypeVector) || type.is(Op::OpTypeMatrix)) return type.arg(1);
  return type.is(Op::OpTypeArray) ? FixedValue(module, type.arg(1)) : std::nullopt;
}

// A piece that is being put together.
struct Frame {
  Piece piece;
  std::vector<Id> parts;
};

Piece NextPart(const Module& module, Instruction it, const Frame& frame, Patch& patch) {
  const auto index = static_cast<uint32_t>(frame.parts.size());
  Piece part = {.type = PartAt(module, frame.piece.type, index),
                .source_type = PartAt(module, frame.piece.source_type, index)};
  for (const Id source : frame.piece.sources)
    part.sources.push_back(
        InsertOperation(it, Op::OpCompositeExtract, part.source_type, {source, index}, patch));
  return part;
}

}  // namespace

Id InsertOperation(Instruction it, Op opcode, Instruction type, const Operands& arguments,
                   Patch& patch) {
  const Id result = patch.NewId();
  Operands operands = {type.result_id(), result};
  if (IsConstant(it)) operands.push_back(WordOf(opcode));
  operands.insert(operands.end(), arguments.begin(), arguments.end());
  patch.InsertBefore(it, IsConstant(it) ? Op::OpSpecConstantOp : opcode, operands);
  return result;
}

Obstacle RewritePiecewise(const RewriteContext& context, Instruction it, std::vector<Id> sources,
                          const PiecewiseOperation& operation, Patch& patch) {
  const Module& module = context.module;
  const auto obstacle = [&](std::string_view why) {
    return context.FaultAt(
        it, absl::StrCat(NameOf(it.opcode()), " needs SPIR-V 1.4 here, since ", why));
  };
  const Op construct = IsConstant(it) ? Op::OpSpecConstantComposite : Op::OpCompositeConstruct;
  const Instruction source_type = module.TypeOf(sources.front());
  std::vector<Frame> stack = {{{module.ResultType(it), source_type, std::move(sources)}}};
  while (true) {
    Frame& top = stack.back();
    const std::optional<uint64_t> count = PartCount(module, top.piece.type);
    if (!count) return obstacle("the number of its parts is not fixed");
    if (patch.new_id_count() > kMostNewIds)
      return obstacle("writing out the parts would take more than 250,000 instructions");
    if (top.parts.size() < *count) {
      Piece part = NextPart(module, it, top, patch);
      if (operation.is_whole(part)) {
        top.parts.push_back(operation.compute(part));
      } else {
        stack.push_back({std::move(part)});
      }
      continue;
    }
    const Id result = stack.size() == 1 ? it.result_id() : patch.NewId();
    Operands operands = {top.piece.type.result_id(), result};
    operands.insert(operands.end(), top.parts.begin(), top.parts.end());
    stack.pop_back();
    if (stack.empty()) {
      patch.Replace(it, construct, operands);
      return {};
    }
    patch.InsertBefore(it, construct, operands);
    stack.back().parts.push_back(result);
  }
}

}  // namespace spvfit
