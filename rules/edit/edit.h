// Changes a module's declarations, and nothing else.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/edit/patch.h"
#include "rules/infer/declared.h"

namespace spvfit {

struct Edit {
  Names add;
  Names remove;

  bool empty() const { return add.empty() && remove.empty(); }
};

// Capabilities first.
void AppendDeclarations(std::vector<uint32_t>& words, const Names& names);

void AddToPatch(const Edit& edit, Patch& patch);

// In the host's byte order.
std::vector<uint32_t> ApplyToWords(const Module& module, const Edit& edit);

}  // namespace spvfit
