#include "support/os/temporary_directory.h"

#include <cerrno>
#include <filesystem>
#include <random>

#include "absl/strings/str_cat.h"
#include "support/os/descriptor.h"
#include "support/os/native_path.h"
#include "support/os/safe_writing.h"

namespace spvfit {

namespace fs = std::filesystem;

absl::StatusOr<TemporaryDirectory> TemporaryDirectory::Make() {
  std::error_code error;
  const fs::path parent = fs::temp_directory_path(error);
  if (error) return SystemError(ErrnoOf(error), "cannot find a place for temporary files");
  std::random_device random;
  std::string path = PathText(fs::absolute(parent / absl::StrCat("spvfit-", random(), random())));
  if (!MakePrivateDirectory(path)) return SystemError(errno, "cannot make ", path);
  return TemporaryDirectory(std::move(path));
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code stays_behind;
  if (!path_.empty()) fs::remove_all(NativePath(path_), stays_behind);
}

}  // namespace spvfit
