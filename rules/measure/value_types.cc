#include "rules/measure/value_types.h"

#include <algorithm>

#include "rules/measure/components.h"
#include "support/bytes/digest.h"

namespace spvfit {
namespace {

using Table = TypeTable<ValueType>;

uint64_t Mixed(uint64_t digest, uint64_t first, uint64_t second = 0) {
  return Combined({digest}, {first, second}).low;
}

// A pointer is known by its storage class alone, since what it points to may hold the pointer.
ValueType OfLeaf(Instruction type) {
  ValueType value = {.scalar = ScalarTypeOf(type, IsSigned(type))};
  if (type.is(Op::OpTypeBool)) value.scalar.width = 1;
  value.digest = IsPointer(type) ? Mixed(0, static_cast<uint32_t>(StorageClassOf(type)))
                                 : Mixed(static_cast<uint32_t>(type.opcode()), value.scalar.width,
                                         (value.scalar.kind * 2) + value.scalar.is_signed);
  return value;
}

ValueType OfStruct(Instruction type, const Table& table) {
  ValueType value = {.digest = static_cast<uint32_t>(type.opcode()),
                     .scalar = table[type.arg(0)].scalar,
                     .members = static_cast<uint32_t>(type.args().size())};
  for (const Id member : type.args()) {
    const ValueType part = table[member];
    value.digest = Mixed(value.digest, part.digest);
    value.exact &= part.exact;
    if (part.scalar != value.scalar) value.scalar = {};
  }
  return value;
}

// A vector, a matrix or an array.
ValueType OfRepeated(Instruction type, const Constants& constants, const Table& table) {
  const bool is_literal = type.is(Op::OpTypeVector) || type.is(Op::OpTypeMatrix);
  const Amount length = is_literal ? type.arg(1) : Amount::Count(constants.Value(type.arg(1)));
  ValueType value = table[type.arg(0)];
  const Op kind = IsVector(type) ? Op::OpTypeVector : type.opcode();
  value.digest = Mixed(value.digest, static_cast<uint32_t>(kind), length.value());
  value.exact &= length.exact();
  if (IsArray(type)) {
    value.elements = Saturated(length * std::max(value.elements, 1U));
  } else {
    (IsVector(type) ? value.components : value.columns) = Saturated(length);
  }
  return value;
}

}  // namespace

TypeTable<ValueType> ValueTypesOf(const Module& module, const Constants& constants,
                                  const Layouts& layouts) {
  return {module, [&](Instruction type, const Table& table) {
            const bool is_repeated = IsArray(type) || IsVector(type) || type.is(Op::OpTypeMatrix);
            ValueType value = type.is(Op::OpTypeStruct) ? OfStruct(type, table)
                              : is_repeated             ? OfRepeated(type, constants, table)
                                                        : OfLeaf(type);
            value.words = Saturated(layouts[type].components);
            return value;
          }};
}

uint32_t Saturated(Amount amount) { return std::min<int64_t>(amount.value(), UINT32_MAX); }

}  // namespace spvfit
