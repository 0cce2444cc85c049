#include "support/os/temporary_directory.h"

#include <cerrno>
#include <cstdlib>
#include <filesystem>

namespace spvfit {

namespace fs = std::filesystem;

absl::StatusOr<TemporaryDirectory> TemporaryDirectory::Make() {
  std::error_code error;
  const fs::path parent = fs::temp_directory_path(error);
  if (error) return SystemError(error.value(), "cannot find a place for temporary files");
  std::string path = fs::absolute(parent / "spvfit-XXXXXX");
  if (mkdtemp(path.data()) == nullptr) return SystemError(errno, "cannot make ", path);
  return TemporaryDirectory(std::move(path));
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code stays_behind;
  if (!path_.empty()) fs::remove_all(path_, stays_behind);
}

}  // namespace spvfit
