#ifdef __APPLE__

#include <crt_externs.h>
#include <mach/mach.h>

#include "support/os/children.h"

namespace spvfit {

std::vector<std::string> WholeEnvironment() {
  std::vector<std::string> variables;
  // A shared library cannot name `environ`.
  for (char** it = *_NSGetEnviron(); *it != nullptr; ++it) variables.emplace_back(*it);
  return variables;
}

size_t MemoryInUse() {
  // Unlike the resident size, the footprint counts what the system has compressed.
  task_vm_info_data_t info = {};
  mach_msg_type_number_t count = TASK_VM_INFO_COUNT;
  task_info(mach_task_self(), TASK_VM_INFO, reinterpret_cast<task_info_t>(&info), &count);
  return info.phys_footprint;
}

}  // namespace spvfit

#endif
