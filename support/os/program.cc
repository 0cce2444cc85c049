#include "support/os/program.h"

#include <link.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstring>
#include <span>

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

}  // namespace

std::string BuildId() {
  std::string id;
  // The first object is the program.
  dl_iterate_phdr(
      [](dl_phdr_info* program, size_t /*size*/, void* result) {
        for (const ElfW(Phdr) & segment : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
          if (segment.p_type != PT_NOTE) continue;
          // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
          const auto* notes = reinterpret_cast<const char*>(program->dlpi_addr + segment.p_vaddr);
          *static_cast<std::string*>(result) += BuildIdAmong({notes, segment.p_memsz});
        }
        return 1;
      },
      &id);
  return id;
}

void PreferSmallPages() { prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0); }

void SurviveFileSizeLimit() { std::signal(SIGXFSZ, SIG_IGN); }

}  // namespace spvfit
