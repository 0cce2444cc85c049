// The values of constants, with specialization constants folded.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "analyzer/module/module.h"
#include "analyzer/values/fold.h"

namespace spvfit {

inline bool IsConstant(Instruction it) { return it.info().declares_constant; }
inline bool IsSpecConstant(Instruction it) {
  return IsConstant(it) && it.info().token.name().starts_with("OpSpec");
}

// The bits of a scalar constant that no specialization can change.
std::optional<uint64_t> FixedValue(const Module& module, Id id);

// Bit patterns, by SpecId.
using Specialization = std::map<uint32_t, uint64_t>;

// A scalar's bits; empty where they cannot be known (a division by zero, a float operation).
using Scalar = std::optional<uint64_t>;

class Constants {
 public:
  Constants(const Module& module, const Specialization& specialization);

  // Zero-extended.
  Scalar Value(Id id) const;
  // The scalars of a scalar, a vector or an array of those; none if `id` is no such constant.
  std::vector<Scalar> Scalars(Id id) const;

  // The specialization constants that a value is computed from, in the module's order.
  std::vector<Instruction> InputsOf(std::span<const Id> ids) const;
  bool IsOverridden(Instruction spec_constant) const {
    return OverrideFor(spec_constant).has_value();
  }
  // Whether the user set any of InputsOf(ids).
  bool AnyInputIsOverridden(std::span<const Id> ids) const;

 private:
  Scalar OverrideFor(Instruction spec_constant) const;
  std::vector<Scalar> VectorScalars(Id id) const;
  std::vector<Scalar> Fold(Instruction operation) const;
  std::vector<Scalar> FoldExtract(Instruction operation) const;
  Instruction Resolve(Id id) const;

  const Module& module_;
  Specialization specialization_;
  // The results of OpSpecConstantOp that are scalars or vectors.
  std::map<Id, std::vector<Scalar>> folded_;
  // The results that are another composite constant, picked by OpSelect or OpCompositeExtract.
  std::map<Id, Instruction> picked_;
};

}  // namespace spvfit
