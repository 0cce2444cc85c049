#include "spvfit/git/staged_inputs.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <filesystem>

#include "rules/source/source.h"
#include "support/files/paths.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

// Reports name a staged file by its path from the working directory.
std::string Relative(const std::string& path) {
  const fs::path given = path;
  // On its own, "-" would be taken for standard input.
  if (!given.is_absolute()) return path == "-" ? "./-" : path;
  return (fs::proximate(given.parent_path()) / given.filename()).lexically_normal();
}

bool IsDeleted(const GitIndex& index, const std::string& path) {
  const std::string prefix = JoinPath(path, "");
  return std::ranges::any_of(index.changed(), [&](const std::string& changed) {
    return changed == path || changed.starts_with(prefix);
  });
}

absl::Status AddStagedAt(const GitFileSystem& files, const std::string& path, bool typed,
                         bool every_file, std::vector<InputFile>& inputs) {
  SPVFIT_ASSIGN_OR_RETURN(const GitFileSystem::Place place, files.Locate(path));
  if (!place.in_repository)
    return typed ? Invalid("--staged: ", path, " is outside the repository") : absl::OkStatus();
  // Asking for a file's size would start git for each file.
  if (place.entry != nullptr) {
    inputs.push_back({path, fs::path(path).filename()});
    return {};
  }
  if (files.Stat(path).ok()) return AddInputsAt(files, path, every_file, inputs);
  // A mistyped path must not let every commit through. One from the configuration may be yet to
  // come, so it matters only once a module is staged.
  const bool matters = typed || std::ranges::any_of(files.index().changed(), HasModuleSuffix);
  if (matters && !Disk().Stat(path).ok() && !IsDeleted(files.index(), *place.in_repository))
    return CannotOpen(ENOENT, path);
  return {};
}

bool HoldsNoModule(const FileSystem& files, const std::string& path) {
  if (HasModuleSuffix(path)) return false;
  const auto bytes = files.Read(path, SIZE_MAX);
  return bytes.ok() && SplitIntoModules(*bytes, /*embedded=*/true).empty();
}

}  // namespace

absl::StatusOr<std::vector<InputFile>> FindStagedInputs(const GitFileSystem& files,
                                                        std::span<const std::string> arguments,
                                                        bool typed, bool settings_changed,
                                                        bool every_file) {
  SPVFIT_ASSIGN_OR_RETURN(const auto paths, ExpandLists(Disk(), arguments));
  std::vector<InputFile> inputs;
  for (const std::string& path : paths)
    SPVFIT_RETURN_IF_ERROR(AddStagedAt(files, Relative(path), typed, every_file, inputs));
  if (arguments.empty())
    SPVFIT_RETURN_IF_ERROR(AddInputsAt(files, files.index().root(), every_file, inputs));
  if (!settings_changed)
    std::erase_if(inputs, [&](const InputFile& input) { return !files.IsChanged(input.path); });
  if (arguments.empty()) {
    for (InputFile& input : inputs) input.path = PathFrom("", input.path);
  }
  SPVFIT_RETURN_IF_ERROR(CompleteInputs(files, inputs));
  std::erase_if(inputs, [&](const InputFile& input) {
    // `git add --intent-to-add` makes an entry that is empty and is no change.
    return (input.size == 0 && !files.IsChanged(input.path)) ||
           (every_file && HoldsNoModule(files, input.path));
  });
  return inputs;
}

}  // namespace spvfit
