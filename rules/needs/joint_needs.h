#pragma once

// Needs that several of a device's values decide together: a matrix's shape, say, or a size that
// is rounded up to the device's granularity. Only Vulkan targets judge them, in rules/joint.
// An optional number is empty where it comes from a constant that cannot be folded.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analyzer/values/amount.h"
#include "analyzer/values/site.h"
#include "profiles/vulkan/registry.h"

namespace spvfit {

// The type of a cooperative matrix's or vector's components.
struct ScalarType {
  enum Kind : uint8_t { kOther, kInteger, kIeeeFloat, kBFloat16, kFloat8E4M3, kFloat8E5M2 };

  Kind kind = kOther;
  uint32_t width = 0;
  // For an operand, as the operation reads it, which may not be as the type declares it.
  bool is_signed = false;

  friend bool operator==(const ScalarType&, const ScalarType&) = default;
};

// A cooperative matrix type, which some row of the device's table of shapes must have.
struct MatrixShapeNeed {
  // From VK_NV_cooperative_matrix, whose types have no use.
  bool is_nv = false;
  ScalarType scalar;
  std::optional<uint64_t> scope;
  std::optional<uint64_t> rows;
  std::optional<uint64_t> columns;
  std::optional<uint64_t> use;
  // The size of the workgroup; only for Workgroup scope.
  std::optional<uint64_t> invocations;

  bool in_workgroup() const { return scope == static_cast<uint64_t>(spv::Scope::Workgroup); }

  friend bool operator==(const MatrixShapeNeed&, const MatrixShapeNeed&) = default;
};

// A multiply-add, all of whose matrices one row of the table must have.
struct MultiplyAddNeed {
  MatrixShapeNeed a;
  MatrixShapeNeed b;
  MatrixShapeNeed c;
  MatrixShapeNeed result;
  bool saturating = false;

  friend bool operator==(const MultiplyAddNeed&, const MultiplyAddNeed&) = default;
};

// The most rows or columns of any matrix, which a device with flexible dimensions limits.
struct MatrixDimensionNeed {
  int64_t size = 0;

  friend bool operator==(const MatrixDimensionNeed&, const MatrixDimensionNeed&) = default;
};

// Shared memory, which must fit beside what the device reserves for matrices of Workgroup scope.
struct MatrixReserveNeed {
  int64_t bytes_used = 0;

  friend bool operator==(const MatrixReserveNeed&, const MatrixReserveNeed&) = default;
};

// The width of a workgroup that must be whole subgroups.
struct WholeSubgroupsNeed {
  int64_t width = 0;
  // Set if the application will require a size.
  std::optional<uint32_t> subgroup_size;
  // The cause is a cooperative matrix, and not the application's asking for full subgroups.
  bool for_matrices = false;
  // With matrices of Workgroup scope, the workgroup's size: its subgroups must number a power of
  // two.
  std::optional<int64_t> invocations;
  // The size comes from defaults, which are often placeholders, so failing is only a warning.
  bool is_default = false;

  friend bool operator==(const WholeSubgroupsNeed&, const WholeSubgroupsNeed&) = default;
};

// The largest cluster of a subgroup operation, whose result is undefined in a smaller subgroup.
struct ClusterNeed {
  int64_t size = 0;
  // Set if the application will require a size.
  std::optional<uint32_t> subgroup_size;

  friend bool operator==(const ClusterNeed&, const ClusterNeed&) = default;
};

// A binding that is used as several types of descriptor, which only a mutable descriptor can be.
struct SharedBindingNeed {
  uint32_t set = 0;
  uint32_t binding = 0;
  // Such as "a uniform buffer and a storage image".
  std::string uses;
  // Every device with mutable descriptors allows these types in one.
  bool is_promised = false;

  friend bool operator==(const SharedBindingNeed&, const SharedBindingNeed&) = default;
};

// A cooperative vector type, which some row of the device's table of vector types must have.
struct VectorTypeNeed {
  ScalarType scalar;

  friend bool operator==(const VectorTypeNeed&, const VectorTypeNeed&) = default;
};

// A multiply of a cooperative vector by a matrix, which one row of that table must match.
struct VectorMultiplyNeed {
  ScalarType input;
  spv::ComponentType input_interpretation{};
  spv::ComponentType matrix_interpretation{};
  // Empty if nothing is added.
  std::optional<spv::ComponentType> bias_interpretation;
  ScalarType result;
  bool transpose = false;

  friend bool operator==(const VectorMultiplyNeed&, const VectorMultiplyNeed&) = default;
};

// An operation on cooperative vectors with an operand that cannot be folded.
struct UnfoldedVectorNeed {
  friend bool operator==(const UnfoldedVectorNeed&, const UnfoldedVectorNeed&) = default;
};

// The memory for a mesh shader's output, whose counts a device rounds up.
struct MeshMemoryNeed {
  // The outputs of all vertices, or of all primitives.
  struct Outputs {
    // Of each vertex or primitive.
    Amount locations;
    Amount count;

    friend bool operator==(const Outputs&, const Outputs&) = default;
  };

  vk::Property limit{};
  Outputs vertices;
  Outputs primitives;
  // In bytes; zero if the limit does not count the payload.
  Amount payload;

  friend bool operator==(const MeshMemoryNeed&, const MeshMemoryNeed&) = default;
};

// Denormal or rounding modes that differ between two widths of float.
struct FloatIndependenceNeed {
  // denormBehaviorIndependence or roundingModeIndependence.
  vk::Property independence{};
  spv::ExecutionMode one_mode{};
  uint32_t one_width = 0;
  spv::ExecutionMode other_mode{};
  uint32_t other_width = 0;

  friend bool operator==(const FloatIndependenceNeed&, const FloatIndependenceNeed&) = default;
};

// The subgroup size that the application says it will require.
struct RequiredSubgroupSizeNeed {
  // A power of two.
  uint32_t size = 1;
  // That the entry point's stage is in requiredSubgroupSizeStages.
  vk::Condition stage;
  // In a workgroup.
  Amount invocations;

  friend bool operator==(const RequiredSubgroupSizeNeed&,
                         const RequiredSubgroupSizeNeed&) = default;
};

// One step in computing a constant that only a device can fold, as it comes from the size of a
// descriptor.
struct ConstantStep {
  // OpConstant for `value`, OpConstantSizeOfEXT for the device's `size`, OpUndef for what cannot be
  // folded, or an operation of OpSpecConstantOp.
  Op operation = Op::OpUndef;
  // Of the result, in bits: from 1 to 64.
  uint32_t width = 1;
  uint64_t value = 0;
  vk::Property size{};
  // The positions of earlier steps.
  std::vector<uint32_t> operands;

  friend bool operator==(const ConstantStep&, const ConstantStep&) = default;
};

// The offset of a descriptor within a struct, which must be a multiple of the device's alignment.
struct DescriptorOffsetNeed {
  vk::Property alignment{};
  // The last step gives the offset.
  std::vector<ConstantStep> offset;

  friend bool operator==(const DescriptorOffsetNeed&, const DescriptorOffsetNeed&) = default;
};

struct JointNeed {
  std::variant<MatrixShapeNeed, MultiplyAddNeed, MatrixDimensionNeed, MatrixReserveNeed,
               WholeSubgroupsNeed, ClusterNeed, SharedBindingNeed, VectorTypeNeed,
               VectorMultiplyNeed, UnfoldedVectorNeed, MeshMemoryNeed, FloatIndependenceNeed,
               RequiredSubgroupSizeNeed, DescriptorOffsetNeed>
      what;
  // The rule that usually binds; some devices are bound by another.
  std::string vuid;
  Site site;
  // Constants and types that it is computed from.
  std::vector<Id> inputs;

  friend bool operator==(const JointNeed&, const JointNeed&) = default;
};

}  // namespace spvfit
