#include "spvfit/engine/includers.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "rules/source/source.h"
#include "spvfit/git/staged_inputs.h"
#include "spvfit/sources/languages.h"

namespace spvfit {
namespace {

// A header may also hold a module, as an array.
bool IsOnlyInclude(const FileSystem& files, const std::string& path) {
  if (!IsNamedAsInclude(path)) return false;
  const absl::StatusOr<std::string> text = files.Read(path, kMaxModuleBytes);
  return text.ok() && SplitIntoModules(*text, /*embedded=*/true).empty();
}

}  // namespace

absl::StatusOr<std::function<bool(const std::string&)>> AddPossibleIncluders(
    const FileSystem& files, std::span<const std::string> project_paths, const WantedFiles& wanted,
    Inputs& inputs) {
  absl::flat_hash_set<std::string> changed;
  for (const InputFile& file : inputs.files)
    changed.insert(files.Resolve(file.path).value_or(file.path));
  auto is_changed = [&files, changed = std::move(changed)](const std::string& path) {
    return changed.contains(files.Resolve(path).value_or(path));
  };
  if (std::ranges::all_of(inputs.files, HasModuleSuffix, &InputFile::path)) return is_changed;

  std::erase_if(inputs.files, [&](const InputFile& file) {
    if (wanted.IsSource(file.path) || !IsOnlyInclude(files, file.path)) return false;
    std::erase(inputs.paths, file.path);
    return true;
  });
  SPVFIT_ASSIGN_OR_RETURN(const auto git, GitFileSystem::Open());
  SPVFIT_ASSIGN_OR_RETURN(Inputs tracked, FindStagedInputs(*git, project_paths, /*typed=*/false,
                                                           /*settings_changed=*/false, wanted));
  for (InputFile& file : tracked.files) {
    if (wanted.IsSource(file.path) && !is_changed(file.path))
      inputs.files.push_back(std::move(file));
  }
  std::ranges::sort(inputs.files, {}, &InputFile::path);
  return is_changed;
}

}  // namespace spvfit
