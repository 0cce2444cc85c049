#ifdef __linux__

#include <link.h>
#include <sched.h>
#include <sys/prctl.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "support/os/program.h"

namespace spvfit {
namespace {

constexpr size_t Aligned(size_t size) { return (size + 3) & ~size_t{3}; }

// ELF, "Note Section".
std::string_view BuildIdAmong(std::string_view notes) {
  for (ElfW(Nhdr) header; notes.size() >= sizeof header;) {
    std::memcpy(&header, notes.data(), sizeof header);
    const size_t content = sizeof header + Aligned(header.n_namesz);
    if (content + Aligned(header.n_descsz) > notes.size()) break;
    if (header.n_type == NT_GNU_BUILD_ID) return notes.substr(content, header.n_descsz);
    notes.remove_prefix(content + Aligned(header.n_descsz));
  }
  return {};
}

bool HoldsThisCode(const dl_phdr_info& object) {
  const uintptr_t offset = reinterpret_cast<uintptr_t>(&HoldsThisCode) - object.dlpi_addr;
  return std::ranges::any_of(std::span(object.dlpi_phdr, object.dlpi_phnum), [&](const auto& it) {
    return it.p_type == PT_LOAD && offset - it.p_vaddr < it.p_memsz;
  });
}

}  // namespace

// This leads to the running program even once an upgrade has replaced its file.
std::string ProgramPath() { return "/proc/self/exe"; }

std::string BuildId() {
  std::string id;
  dl_iterate_phdr(
      [](dl_phdr_info* object, size_t /*size*/, void* result) {
        if (!HoldsThisCode(*object)) return 0;
        for (const ElfW(Phdr) & segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
          if (segment.p_type != PT_NOTE) continue;
          // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
          const auto* notes = reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr);
          *static_cast<std::string*>(result) += BuildIdAmong({notes, segment.p_memsz});
        }
        return 1;
      },
      &id);
  return id;
}

size_t UsableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void PreferSmallPages() { prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0); }

}  // namespace spvfit

#endif
