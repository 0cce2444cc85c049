// Reads the symbol tables of compiled files.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace spvfit {

struct ObjectSymbol {
  // A view of the file, less the underscore that some platforms add.
  std::string_view name;
  // In the file.
  uint64_t offset = 0;
  // Zero if the file does not say.
  uint64_t size = 0;
  bool is_global = false;
};

inline constexpr size_t kLongestSymbol = 1024;

// The defined symbols of an ELF, COFF, PE or Mach-O file, or of each such file in an archive or a
// universal binary. Any other or damaged file gives fewer symbols, or none.
std::vector<ObjectSymbol> ObjectSymbolsOf(std::string_view file);

}  // namespace spvfit
