#include "support/files/paths.h"

#include <filesystem>

#include "absl/strings/str_cat.h"
#include "support/os/native_path.h"

namespace spvfit {

namespace fs = std::filesystem;

std::string JoinPath(std::string_view directory, std::string_view name) {
  return absl::StrCat(directory, directory.empty() || directory.ends_with('/') ? "" : "/", name);
}

std::string FollowPath(const std::string& directory, std::string_view path) {
  return PathText(NativePath(directory) / NativePath(path));
}

std::string DirectoryOf(const std::string& path) {
  return PathText(NativePath(path).parent_path());
}

std::string FileNameOf(const std::string& path) { return PathText(NativePath(path).filename()); }

std::string StemOf(const std::string& path) { return PathText(NativePath(path).stem()); }

std::string RootOf(std::string_view path) { return PathText(NativePath(path).root_path()); }

std::string NormalPath(const std::string& path) {
  return PathText(NativePath(path).lexically_normal());
}

std::string AbsolutePath(const std::string& path) {
  return PathText((fs::current_path() / NativePath(path) / "").lexically_normal().parent_path());
}

std::string PathFrom(const std::string& directory, const std::string& path) {
  const fs::path here = fs::current_path();
  const fs::path absolute = (here / NativePath(path)).lexically_normal();
  const fs::path relative =
      absolute.lexically_relative((here / NativePath(directory) / "").lexically_normal());
  return PathText(relative.empty() ? absolute : relative);
}

}  // namespace spvfit
