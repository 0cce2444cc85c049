#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "gtest/gtest.h"
#include "tools/dev/testing/process.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {

// Runs the real program in a scratch directory, where testdata/ is also to be found.
class CliTest : public testing::Test {
 protected:
  CliTest() {
    std::filesystem::create_directory_symlink(std::filesystem::absolute("testdata"),
                                              scratch.path() / "testdata");
  }

  static std::string Program() { return std::filesystem::absolute("tools/spvfit"); }

  ProcessResult Spvfit(std::vector<std::string> arguments, const std::string& input = "") const {
    arguments.insert(arguments.begin(), Program());
    return RunProcess(arguments, {scratch.path(), input});
  }

  // The command and all that it did, for a snapshot.
  std::string Transcript(const std::vector<std::string>& arguments,
                         const std::string& input = "") const {
    const ProcessResult result = Spvfit(arguments, input);
    return absl::StrCat("$ spvfit ", absl::StrJoin(arguments, " "), "\n", result.out,
                        result.err.empty() ? "" : "stderr: ", result.err, "exit ", result.status,
                        "\n\n");
  }

  Scratch scratch;
};

}  // namespace spvfit
