#include "support/files/paths.h"

#include "absl/strings/str_cat.h"

namespace spvfit {

namespace fs = std::filesystem;

std::string JoinPath(std::string_view directory, std::string_view name) {
  return absl::StrCat(directory, directory.empty() || directory.ends_with('/') ? "" : "/", name);
}

std::string AbsolutePath(const std::string& path) {
  return (fs::current_path() / path / "").lexically_normal().parent_path();
}

std::string PathFrom(const fs::path& directory, const std::string& path) {
  const fs::path here = fs::current_path();
  return (here / path)
      .lexically_normal()
      .lexically_relative((here / directory / "").lexically_normal());
}

}  // namespace spvfit
