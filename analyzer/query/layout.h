// How much memory, and how many locations, the types of a specialized module take.
#pragma once

#include "analyzer/query/constants.h"
#include "analyzer/query/types.h"
#include "analyzer/values/amount.h"

namespace spvfit {

struct Layout {
  // With no padding at all. A Boolean takes four bytes.
  Amount packed;
  // By the standard storage buffer layout (Vulkan, "Offset and Stride Assignment").
  Amount std430;
  uint32_t alignment = 1;
  // By Offset and stride decorations, up to the end of the last member.
  Amount decorated;
  // Vulkan, "Location Assignment".
  Amount locations;
  // Scalar components; a 64-bit component counts twice.
  Amount components;
  // The product of an array's lengths. An unsized array, or any other type, counts as 1.
  Amount elements = 1;
};

class Layouts {
 public:
  Layouts(const Module& module, const Constants& constants);

  Layout operator[](Instruction type) const { return table_[type]; }

  // Where a member of an explicitly laid out struct ends.
  Amount EndOfMember(Instruction structure, uint32_t member) const {
    return EndOfMember(structure, member, table_);
  }

 private:
  Layout Compute(Instruction type, const TypeTable<Layout>& table) const;
  Layout OfArray(Instruction type, const TypeTable<Layout>& table) const;
  Layout OfStruct(Instruction type, const TypeTable<Layout>& table) const;
  Amount LengthOf(Instruction type) const;
  Amount EndOfMember(Instruction structure, uint32_t member, const TypeTable<Layout>& table) const;

  const Module& module_;
  const Constants& constants_;
  TypeTable<Layout> table_;
};

}  // namespace spvfit
