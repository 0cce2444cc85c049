// Questions about type declarations. Each gives a null or zero answer for the wrong kind of type.
#pragma once

#include <cstdint>
#include <span>

#include "analyzer/module/module.h"

namespace spvfit {

inline bool IsInteger(Instruction type) { return type.is(Op::OpTypeInt); }
inline bool IsSigned(Instruction type) { return IsInteger(type) && type.word(3) != 0; }
inline bool IsFloat(Instruction type) { return type.is(Op::OpTypeFloat); }
inline bool IsPointer(Instruction type) {
  return type.is(Op::OpTypePointer) || type.is(Op::OpTypeUntypedPointerKHR);
}
inline bool IsArray(Instruction type) {
  return type.is(Op::OpTypeArray) || type.is(Op::OpTypeRuntimeArray);
}
inline bool IsVector(Instruction type) {
  return type.is(Op::OpTypeVector) || type.is(Op::OpTypeVectorIdEXT);
}
inline bool IsCooperativeMatrix(Instruction type) {
  return type.is(Op::OpTypeCooperativeMatrixKHR) || type.is(Op::OpTypeCooperativeMatrixNV);
}
inline bool IsImageOrSampler(Instruction type) {
  return type.is(Op::OpTypeImage) || type.is(Op::OpTypeSampler) || type.is(Op::OpTypeSampledImage);
}

// In bits.
inline uint32_t WidthOf(Instruction type) {
  return IsInteger(type) || IsFloat(type) ? type.word(2) : 0;
}

// Whether a float has no encoding operand, and so is IEEE 754's.
inline bool IsIeeeFloat(Instruction type) { return IsFloat(type) && type.size() == 3; }
inline bool IsHalf(Instruction type) { return IsIeeeFloat(type) && WidthOf(type) == 16; }
inline bool HasEncoding(Instruction type, spv::FPEncoding encoding) {
  return IsFloat(type) && !IsIeeeFloat(type) && type.arg<spv::FPEncoding>(1) == encoding;
}
inline bool IsBFloat16(Instruction type) { return HasEncoding(type, spv::FPEncoding::BFloat16KHR); }

// 1 for anything but a vector of fixed size.
inline uint32_t ComponentCount(Instruction type) {
  return type.is(Op::OpTypeVector) ? type.word(3) : 1;
}

// The types that a composite is made of: its members, or its one element type.
std::span<const Id> PartsOf(Instruction type);

// The scalar of a vector, matrix or cooperative type; any other type is returned as it is.
Instruction ScalarOf(const Module& module, Instruction type);

// The element of an array, through all its dimensions; any other type is returned as it is.
Instruction WithoutArrays(const Module& module, Instruction type);

// The type that an index selects from a composite.
Instruction PartAt(const Module& module, Instruction type, uint64_t index);

inline spv::StorageClass StorageClassOf(Instruction pointer_type) {
  return IsPointer(pointer_type) ? static_cast<spv::StorageClass>(pointer_type.word(2))
                                 : spv::StorageClass::Max;
}
inline Instruction PointeeOf(const Module& module, Instruction pointer_type) {
  return pointer_type.is(Op::OpTypePointer) ? module.Def(pointer_type.word(3)) : Instruction();
}

inline bool IsVariable(Instruction it) {
  return it.is(Op::OpVariable) || it.is(Op::OpUntypedVariableKHR);
}
inline spv::StorageClass VariableClass(Instruction variable) {
  return static_cast<spv::StorageClass>(variable.word(3));
}
// What a variable holds.
inline Instruction DataTypeOf(const Module& module, Instruction variable) {
  return variable.is(Op::OpUntypedVariableKHR) ? module.Def(variable.word(4))
                                               : PointeeOf(module, module.ResultType(variable));
}

// Whether a type, or the element of an array, is a struct decorated Block.
bool IsBlock(const Module& module, Instruction type);
bool IsBufferBlock(const Module& module, Instruction type);

// The operands of OpTypeImage.
struct ImageType {
  Instruction instruction;

  // From an image or sampled-image type.
  static ImageType Of(const Module& module, Instruction type);

  explicit operator bool() const { return static_cast<bool>(instruction); }
  Id sampled_type() const { return instruction.word(2); }
  spv::Dim dim() const { return static_cast<spv::Dim>(instruction.word(3)); }
  bool arrayed() const { return instruction.word(5) == 1; }
  bool multisampled() const { return instruction.word(6) == 1; }
  bool usage_known_at_run_time() const { return instruction.word(7) == 0; }
  bool without_sampler() const { return instruction.word(7) == 2; }
  bool is_attachment() const {
    return dim() == spv::Dim::SubpassData || dim() == spv::Dim::TileImageDataEXT;
  }
  bool is_storage() const { return without_sampler() && !is_attachment(); }
  spv::ImageFormat format() const { return static_cast<spv::ImageFormat>(instruction.word(8)); }
  bool read_write() const {
    return static_cast<spv::AccessQualifier>(instruction.word(9)) ==
           spv::AccessQualifier::ReadWrite;
  }
};

// Gives each type a value computed from its parts' values. Parts come first, so nothing recurses.
template <typename Value>
class TypeTable {
 public:
  // Calls `compute(type, table)` for each type, in order.
  template <typename Compute>
  TypeTable(const Module& module, const Compute& compute)
      : module_(module), values_(module.node_count()) {
    for (NodeIndex node = 0; node < module.node_count(); ++node) {
      const Instruction head = module.NodeHead(node);
      if (head.info().declares_type) values_[node] = compute(head, *this);
    }
  }

  // A default Value for anything but a type.
  Value operator[](Id type) const {
    const NodeIndex node = module_.NodeOf(type);
    return node != kNoNode ? values_[node] : Value();
  }
  Value operator[](Instruction type) const { return (*this)[type.result_id()]; }

 private:
  const Module& module_;
  std::vector<Value> values_;
};

}  // namespace spvfit
