#include "tools/dev/testing/snapshot.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "gtest/gtest.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {

void ExpectSnapshot(const std::string& path, std::string_view actual) {
  if (const char* root = std::getenv("SPVFIT_UPDATE_SNAPSHOTS")) {
    const std::filesystem::path file = std::filesystem::path(root) / path;
    std::filesystem::create_directories(file.parent_path());
    if (!std::filesystem::exists(file) || Contents(file) != actual) std::ofstream(file) << actual;
    return;
  }
  EXPECT_EQ(Contents(path), std::string(actual))
      << path << " differs; if that is right, run ./dev snapshots";
}

}  // namespace spvfit
