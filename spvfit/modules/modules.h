// Finds the modules within files.

#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "spvfit/inputs/inputs.h"
#include "spvfit/sources/compilation.h"
#include "support/bytes/digest.h"
#include "support/files/file_system.h"

namespace spvfit {

inline constexpr size_t kMaxContainerBytes = size_t{4} << 30;

// Where a module lies in a larger file.
struct Part {
  size_t offset = 0;
  size_t lines_before = 0;
  // From 1.
  size_t ordinal = 0;
};

// One module, known by its content but not held in memory unless it was compiled.
struct ModuleInput {
  InputFile file;
  std::optional<Part> part;
  size_t size = 0;
  Digest digest;
  // Only assembly text needs SPIRV-Tools in order to be read.
  bool is_binary = false;
  // Why the file could not be read; it then stands for one module.
  absl::Status status;
  // Null unless the file is a source, which the module is compiled from.
  std::shared_ptr<Compilation> compilation;

  // What reports call it.
  std::string Name() const;
  // What a pattern may call it: the file's path, and its own name if that differs.
  std::vector<std::string> Names() const;
  // What a lock file calls it, since an offset changes with every edit.
  std::string StableName() const;

  // Fails if the content is no longer what it was.
  absl::StatusOr<std::string> Read(const FileSystem& files) const;
};

// Reads each file once, on up to `jobs` threads. With `embedded`, it seeks modules within any
// bytes. The result is sorted by name.
std::vector<ModuleInput> FindModules(const FileSystem& files, std::span<const InputFile> inputs,
                                     bool embedded, size_t jobs);

}  // namespace spvfit
