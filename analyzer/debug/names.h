#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "analyzer/query/constants.h"

namespace spvfit {

// What to call ids and types in a message.
class DebugNames {
 public:
  explicit DebugNames(const Module& module);

  // The id's OpName; empty if there is none.
  std::string_view Find(Id id) const;
  // The id's name, or the type's name for an anonymous block, or else "%12".
  std::string Of(Id id) const;
  // The name, or else "member 2".
  std::string OfMember(Id structure, uint32_t member) const;
  // A type as C would write it: "float[64][65]".
  std::string OfType(Instruction type, const Constants& constants) const;

  // The specialization constants that some values or types are computed from, such as
  // "TILE = 64, its default"; empty if there are none.
  std::string OfInputs(std::span<const Id> ids, const Constants& constants) const;

  // The instruction as assembly text, with names for ids where there are any.
  std::string Quote(Instruction it) const;

 private:
  std::string Label(Id id) const;
  std::string OfElement(Instruction type) const;

  const Module& module_;
  std::map<std::pair<Id, uint32_t>, std::string_view> names_;
};

}  // namespace spvfit
