// What an entry point gives to the other stages of a pipeline, and takes from them.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analyzer/values/amount.h"
#include "analyzer/values/site.h"
#include "rules/needs/joint_needs.h"

namespace spvfit {

// A type after specialization, free of ids and names, so that two modules' types can be compared.
struct ValueType {
  // Of the whole structure. Equivalent types have equal digests.
  uint64_t digest = 0;
  // What every scalar within the type is; kOther if they differ.
  ScalarType scalar;
  // 32-bit words, counting a narrower scalar as one.
  uint32_t words = 0;
  // The product of an array's lengths, and zero for any other type.
  uint32_t elements = 0;
  // These describe the element of an array. Each is zero for another kind of type.
  uint32_t members = 0;
  uint32_t columns = 0;
  uint32_t components = 0;
  // False if a length within the type cannot be folded.
  bool exact = true;

  bool is_vector() const { return components != 0 && columns == 0 && elements == 0; }
  // As GLSL writes it: "vec2", "mat3x4[2]", or else "struct of 3 members".
  std::string Name() const;

  friend bool operator==(const ValueType&, const ValueType&) = default;
};

// A user-defined input or output. A structure is listed as its members.
struct StageVariable {
  enum Rate : uint8_t { kPerVertex, kPerPatch, kPerPrimitive };
  enum Interpolation : uint8_t {
    kSmooth = 0,
    kFlat = 1,
    kNoPerspective = 2,
    kCentroid = 4,
    kSample = 8
  };

  uint32_t location = 0;
  uint32_t component = 0;
  // How many it takes.
  uint32_t locations = 0;
  // Without the array that has an element for each vertex or primitive.
  ValueType type;
  Rate rate = kPerVertex;
  // A set of Interpolations.
  uint8_t interpolation = kSmooth;
  Site site;

  friend bool operator==(const StageVariable&, const StageVariable&) = default;
};

struct StageBuiltIn {
  spv::BuiltIn built_in{};
  // It is a member of a block.
  bool is_member = false;
  bool is_accessed = false;
  // Without the array that has an element for each vertex.
  ValueType type;
  // Its first access, or else its variable.
  Site site;

  friend bool operator==(const StageBuiltIn&, const StageBuiltIn&) = default;
};

// A stage's inputs, or its outputs.
struct StageInterface {
  // By location and component.
  std::vector<StageVariable> variables;
  // A block's members are in the block's order.
  std::vector<StageBuiltIn> built_ins;

  // Null if the built-in is not declared.
  const StageBuiltIn* Find(spv::BuiltIn built_in) const;
  // Null if the built-in is not accessed.
  const StageBuiltIn* Accessed(spv::BuiltIn built_in) const;

  friend bool operator==(const StageInterface&, const StageInterface&) = default;
};

struct StageMode {
  spv::ExecutionMode mode{};
  // The first, or zero.
  uint32_t operand = 0;
  Site site;

  friend bool operator==(const StageMode&, const StageMode&) = default;
};

// Data that one stage hands to another as a whole.
struct Payload {
  enum Kind : uint8_t { kTask, kRay, kCallable, kHitAttributes };

  Kind kind{};
  // The stage receives it; otherwise the stage passes it on.
  bool is_incoming = false;
  bool is_accessed = false;
  ValueType type;
  // The first few, if the type is a structure.
  std::vector<ValueType> members;
  Site site;

  // Such as "struct {vec3, float}".
  std::string TypeName() const;

  friend bool operator==(const Payload&, const Payload&) = default;
};

// A variable that holds descriptors.
struct StageBinding {
  uint32_t set = 0;
  uint32_t binding = 0;
  // A set of DescriptorKinds.
  uint32_t kinds = 0;
  bool is_array = false;
  Amount count;
  Site site;

  friend bool operator==(const StageBinding&, const StageBinding&) = default;
};

// A member of a block of push constants.
struct PushConstant {
  uint32_t offset = 0;
  uint32_t end = 0;
  ValueType type;
  Site site;

  friend bool operator==(const PushConstant&, const PushConstant&) = default;
};

// Those of one entry point under one variant.
struct StageNeeds {
  // Its OpEntryPoint.
  Site site;
  std::vector<StageMode> modes;
  // A vertex stage's inputs and a fragment stage's outputs meet no other stage, and are left out.
  StageInterface inputs;
  StageInterface outputs;
  std::vector<Payload> payloads;
  // By set and binding.
  std::vector<StageBinding> bindings;
  // These count as resources, beside its descriptors.
  Amount colour_attachments;
  // The stage takes descriptors from a heap, and so its pipeline has no layout.
  bool uses_heap = false;
  // By offset.
  std::vector<PushConstant> push_constants;

  friend bool operator==(const StageNeeds&, const StageNeeds&) = default;
};

}  // namespace spvfit
