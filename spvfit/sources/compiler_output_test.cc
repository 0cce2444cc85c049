#include "spvfit/sources/compiler_output.h"

#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"

namespace spvfit {
namespace {

std::string Parsed(std::string_view line) {
  const CompileError error = ErrorAt(line);
  return absl::StrCat(error.file, "|", error.line, "|", error.message);
}

TEST(ErrorAt, TellsADriveFromAFileOfOneLetter) {
  EXPECT_EQ(Parsed(R"(C:\art\a.hlsl:3:7: error: x)"), R"(C:\art\a.hlsl|3|error: x)");
  EXPECT_EQ(Parsed("c:/a.hlsl:3: error: x"), "c:/a.hlsl|3|error: x");
  EXPECT_EQ(Parsed("c:3: error: x"), "c|3|error: x");
}

}  // namespace
}  // namespace spvfit
