// Keeps a module with many entry points from being scanned whole for each of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "analyzer/query/reach.h"

namespace spvfit {

class OwnerIndex {
 public:
  // One of the module's own lists, which is known by its address and indexed on first use.
  struct List {
    const void* address;
    size_t size;
    std::function<Instruction(size_t)> site_at;
  };

  explicit OwnerIndex(const Module& module) : module_(module) {}

  // The positions of the items whose sites are reached, in order.
  std::vector<uint32_t> Reached(const List& list, const Reach& reach);

 private:
  const Module& module_;
  std::map<const void*, std::vector<std::pair<NodeIndex, uint32_t>>> by_owner_;
};

}  // namespace spvfit
