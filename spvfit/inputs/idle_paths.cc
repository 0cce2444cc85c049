#include "spvfit/inputs/idle_paths.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "support/files/paths.h"

namespace spvfit {
namespace {

// Whether one of the files is at the path or below it.
bool Gives(const std::string& path, const std::vector<std::string>& files) {
  if (std::ranges::binary_search(files, path)) return true;
  const std::string prefix = JoinPath(path, "");
  const auto next = std::ranges::lower_bound(files, prefix);
  return next != files.end() && next->starts_with(prefix);
}

IdlePath Explain(const std::string& path, const FilesLeft& left, const std::string& config_file) {
  if (!Gives(path, left.found))
    return {IdlePath::kNoFile, absl::StrCat("no .spv, .spvasm or GLSL file in ", path)};
  if (Gives(path, left.not_excluded))
    return {IdlePath::kNoSpirv, absl::StrCat("no SPIR-V module in ", path)};
  if (std::ranges::binary_search(left.found, path))
    return {IdlePath::kExcludedFile, absl::StrCat(config_file, " excludes ", path)};
  return {IdlePath::kExcludedDirectory,
          absl::StrCat(config_file, " excludes every module in ", path)};
}

}  // namespace

std::vector<IdlePath> FindIdlePaths(std::span<const std::string> paths, FilesLeft left,
                                    const std::string& config_file) {
  std::ranges::sort(left.with_modules);
  std::vector<IdlePath> idle;
  for (const std::string& path : paths) {
    if (!Gives(path, left.with_modules)) idle.push_back(Explain(path, left, config_file));
  }
  return idle;
}

}  // namespace spvfit
