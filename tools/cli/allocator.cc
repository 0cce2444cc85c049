// Replaces new and delete for the whole process. SPIRV-Tools' validator spends much of its time
// there.

#include "mimalloc-new-delete.h"  // IWYU pragma: keep
