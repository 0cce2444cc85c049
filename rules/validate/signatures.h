// The types that instructions take and give, where SPIRV-Tools does not check them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "analyzer/grammar/grammar.h"

namespace spvfit {

struct TypePattern {
  enum Kind : uint8_t {
    kAny,
    kInteger,
    kFloat,
    kNumber,
    kBoolean,
    kPointer,
    kOpcode,
    kResultType,
    kGroupScope,
    kPointerOrItsType
  };
  enum Shape : uint8_t { kScalar, kScalarOrVector, kFourComponents, kAsManyAsResult };

  Kind kind = kAny;
  Shape shape = kScalar;
  // Zero for any.
  uint32_t width = 0;
  // For kOpcode: the instruction that declares the type.
  Op opcode = Op::OpNop;
};

struct Signature {
  // The specification that states it.
  std::string_view source;
  std::vector<Op> opcodes;
  TypePattern result;
  // One for each operand after the result, literals included; those past the end are free.
  std::vector<TypePattern> operands;
  // In place of `opcodes`: some instructions of an extended set.
  std::string_view extended_set;
  std::vector<uint32_t> extended_instructions;
};

const std::vector<Signature>& AllSignatures();

}  // namespace spvfit
