#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "analyzer/module/instruction.h"

namespace spvfit {

class Module;

// Every decoration by its target, whether applied directly, to a member or through a group.
class Decorations {
 public:
  static constexpr uint32_t kWhole = UINT32_MAX;

  struct Entry {
    Id target;
    uint32_t member;
    spv::Decoration kind;
    // The first literal or id that follows the decoration, or zero.
    uint32_t value;
    Instruction instruction;
  };

  Decorations() = default;
  explicit Decorations(const Module& module);

  // All decorations of one kind, by target and member.
  std::span<const Entry> All(spv::Decoration kind) const;
  // The decorations of one kind on a target and on its members.
  std::span<const Entry> All(spv::Decoration kind, Id target) const;

  std::optional<uint32_t> Find(Id target, spv::Decoration kind, uint32_t member = kWhole) const;
  bool Has(Id target, spv::Decoration kind, uint32_t member = kWhole) const {
    return Find(target, kind, member).has_value();
  }

 private:
  void ApplyGroups(const Module& module);

  std::vector<Entry> entries_;
};

}  // namespace spvfit
