#ifdef __APPLE__

#include <dlfcn.h>
#include <mach-o/dyld.h>
#include <mach-o/loader.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <thread>

#include "support/os/program.h"

namespace spvfit {

std::string ProgramPath() {
  uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string path(size, '\0');
  _NSGetExecutablePath(path.data(), &size);
  path.resize(std::strlen(path.c_str()));
  return path;
}

// <mach-o/loader.h>: the load commands follow the header.
std::string BuildId() {
  Dl_info image = {};
  if (dladdr(reinterpret_cast<const void*>(&BuildId), &image) == 0) return "";
  const auto* header = static_cast<const mach_header_64*>(image.dli_fbase);
  const auto* next = reinterpret_cast<const char*>(header + 1);
  for (uint32_t i = 0; i < header->ncmds; ++i) {
    const auto* command = reinterpret_cast<const load_command*>(next);
    if (command->cmd == LC_UUID) return {next + sizeof *command, sizeof(uuid_command::uuid)};
    next += command->cmdsize;
  }
  return "";
}

size_t UsableCores() { return std::max(std::thread::hardware_concurrency(), 1U); }

void PreferSmallPages() {}

}  // namespace spvfit

#endif
