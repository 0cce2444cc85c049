// Changes a module's declarations, and nothing else.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/infer/declared.h"

namespace spvfit {

struct Edit {
  Names add;
  Names remove;

  bool empty() const { return add.empty() && remove.empty(); }
};

void AppendInstruction(std::vector<uint32_t>& words, Op opcode, std::span<const uint32_t> operands);
// Capabilities first.
void AppendDeclarations(std::vector<uint32_t>& words, const Names& names);

// In the host's byte order.
std::vector<uint32_t> ApplyToWords(const Module& module, const Edit& edit);

// Keeps the layout and comments of the text that `module` was assembled from. Empty if its
// instructions cannot be told apart, as when it spells an opcode as a raw number.
std::optional<std::string> ApplyToText(const Module& module, std::string_view text,
                                       const Edit& edit);

}  // namespace spvfit
