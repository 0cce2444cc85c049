#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "rules/needs/declarations.h"

namespace spvfit {

// What a fix does to one module.
struct ModuleChange {
  Version from;
  Version to;
  // Noun phrases for the instructions that were said in another way, and for those left out.
  std::vector<std::string> rewritten;
  std::vector<std::string> dropped;
  Names added;
  Names removed;
  // Bytes that followed the last instruction.
  size_t trimmed = 0;

  bool empty() const {
    return from == to && rewritten.empty() && dropped.empty() && added.empty() && removed.empty() &&
           trimmed == 0;
  }
};

}  // namespace spvfit
