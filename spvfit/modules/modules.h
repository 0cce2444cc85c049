// Finds the modules within files.

#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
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
  // The symbols or the array that hold it. The first is the module's alone.
  std::vector<std::string> symbols;

  // What reports call it.
  std::string Name() const;
  // The same, but by its offset even if it has a symbol.
  std::string Path() const;
  // Every NAME for which FILE#NAME means this module.
  std::vector<std::string> NamesInFile() const;
  // What a pattern may call it: FILE, each FILE#NAME, and FILE/SYMBOL, as if the file were a
  // folder.
  std::vector<std::string> Names() const;
  // What a lock file calls it, since an offset changes with every edit.
  std::string StableName() const;
  // What a lock file calls it if no symbol is known.
  std::string NameByOrdinal() const;

  // Fails if the content is no longer what it was.
  absl::StatusOr<std::string> Read(const FileSystem& files) const;
};

// Reads each file once, on up to `jobs` threads. In a file for which `is_container` holds, it seeks
// modules within any bytes. The result is sorted by Path().
std::vector<ModuleInput> FindModules(const FileSystem& files, std::span<const InputFile> inputs,
                                     absl::FunctionRef<bool(const InputFile&)> is_container,
                                     size_t jobs);

}  // namespace spvfit
