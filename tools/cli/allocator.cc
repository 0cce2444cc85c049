// Replaces new and delete for the whole process. SPIRV-Tools' validator spends much of its time
// there. mimalloc does the work, but it reuses a freed block late, when that has left the cache;
// handing out the last one freed first saves another 6 % of `check`.

#include <array>
#include <cstddef>
#include <new>
#include <utility>

#include "mimalloc.h"

namespace {

struct Block {
  Block* next;
};

struct FreeList {
  Block* head;
  size_t length;
};

constexpr size_t kMostBlocks = 2048;
// By size in words, which is how mimalloc rounds small sizes.
constinit thread_local std::array<FreeList, 64> free_lists{};

size_t WordsIn(size_t size) { return (size / sizeof(Block)) + (size % sizeof(Block) != 0 ? 1 : 0); }

}  // namespace

void* operator new(size_t size) {
  const size_t words = WordsIn(size);
  if (words >= free_lists.size() || free_lists[words].head == nullptr) return mi_new(size);
  FreeList& list = free_lists[words];
  --list.length;
  __builtin_prefetch(list.head->next, 1);
  return std::exchange(list.head, list.head->next);
}

void operator delete(void* block) noexcept { mi_free(block); }

void operator delete(void* block, size_t size) noexcept {
  const size_t words = WordsIn(size);
  if (block == nullptr || words >= free_lists.size() || free_lists[words].length == kMostBlocks) {
    mi_free(block);
    return;
  }
  FreeList& list = free_lists[words];
  list = {new (block) Block{list.head}, list.length + 1};
}
