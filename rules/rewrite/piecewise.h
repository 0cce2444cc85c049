// Says an operation on composites as the same operation on each of their parts.

#pragma once

#include <vector>

#include "absl/functional/function_ref.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {

// A value that is to be computed from some others of the same shape.
struct Piece {
  Instruction type;
  // The type of all the sources.
  Instruction source_type;
  std::vector<Id> sources;
};

struct PiecewiseOperation {
  // Whether `compute` takes a piece as it is.
  absl::FunctionRef<bool(const Piece&)> is_whole;
  // Inserts what computes the piece before the instruction, and gives the id that holds it.
  absl::FunctionRef<Id(const Piece&)> compute;
};

// Inserts an operation before `it`, as an OpSpecConstantOp if `it` is one, and gives its result.
Id InsertOperation(Instruction it, Op opcode, Instruction type, const Operands& arguments,
                   Patch& patch);

// Replaces an instruction by one that constructs its result from parts. `sources` are ids.
Obstacle RewritePiecewise(const RewriteContext& context, Instruction it, std::vector<Id> sources,
                          const PiecewiseOperation& operation, Patch& patch);

}  // namespace spvfit
