// Finds the paths of a run that give no module.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace spvfit {

// The files that are left after each step of a run. The first two are sorted by path.
struct FilesLeft {
  std::vector<std::string> found;
  std::vector<std::string> not_excluded;
  std::vector<std::string> with_modules;
};

struct IdlePath {
  enum Cause : uint8_t { kNoFile, kExcludedFile, kExcludedDirectory, kNoSpirv };
  Cause cause;
  // Names the path and the cause.
  std::string message;

  bool is_excluded() const { return cause == kExcludedFile || cause == kExcludedDirectory; }
};

// `config_file` is what excluded any files.
std::vector<IdlePath> FindIdlePaths(std::span<const std::string> paths, FilesLeft left,
                                    const std::string& config_file);

}  // namespace spvfit
