#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/model/profile.h"
#include "support/files/file_system.h"
#include "support/text/errors.h"

namespace spvfit {

inline constexpr size_t kMaxProfileBytes = size_t{16} << 20;
inline constexpr size_t kMaxExtendsDepth = 32;

// What silence means: a device may have what its dump omits, but requirements promise no more.
enum class DumpKind : uint8_t { kDevice, kRequirements };

// What a dump says of the machine that it came from, which has no bearing on a verdict.
struct DumpOrigin {
  // Of a phone, such as "Google" and "Pixel 8".
  std::string maker;
  std::string product;
  // The driver's version.
  std::string driver;

  friend bool operator==(const DumpOrigin&, const DumpOrigin&) = default;
};

// A file that another tool wrote, and how to read it.
struct Dump {
  std::string file;
  std::string_view text;
  // The NAME of FILE#NAME.
  std::optional<std::string> choice;
  // Told from the content when left out.
  std::optional<DumpKind> kind;
  std::function<std::optional<Profile>(std::string_view name)> find_builtin;
  // Where the dump's neighbours are read from.
  const FileSystem* files = &Disk();
  // Filled in if the caller wants it.
  DumpOrigin* origin = nullptr;
};

// The position in `names` of the name that the dump chooses, or of the only name. `what` is a noun.
absl::StatusOr<size_t> Choose(const Dump& dump, std::string_view what,
                              const std::vector<std::string>& names);

}  // namespace spvfit
