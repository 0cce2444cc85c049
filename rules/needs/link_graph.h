// What a link asks of each of its modules, and what it tells them.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analyzer/values/amount.h"
#include "analyzer/values/site.h"

namespace spvfit {

// Which of a module's functions and variables use which, so that a link can be followed from one
// module to the next without reading either.
struct LinkGraph {
  // A function, a global variable, a literal sampler, or a constant that names one of those.
  struct Node {
    Site site;
    // Positions in `nodes`. `calls` is a part of `uses`.
    std::vector<uint32_t> uses;
    std::vector<uint32_t> calls;
    // Of a kernel module's Workgroup variable: its size in each of ModuleNeeds::variants.
    std::vector<Amount> local_bytes;

    friend bool operator==(const Node&, const Node&) = default;
  };

  // In the module's order.
  std::vector<Node> nodes;
  // One for each of ModuleNeeds::entry_points, at its OpEntryPoint.
  std::vector<Node> entry_points;

  friend bool operator==(const LinkGraph&, const LinkGraph&) = default;
};

// A module's part in one link or several. Both lists are sorted.
struct LinkedPart {
  // The exports that some kernel reaches.
  std::vector<std::string> used_exports;
  // The imports that some kernel reaches, and that its link does not define.
  std::vector<std::string> unresolved_imports;

  friend bool operator==(const LinkedPart&, const LinkedPart&) = default;
};

}  // namespace spvfit
