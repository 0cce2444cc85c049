// Makes mimalloc the program's allocator. SPIRV-Tools spends much of its time allocating, and uses
// it too.

#include "mimalloc-new-delete.h"
