// testdata/released holds files as the first release read and wrote them, with every key in use.
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "tools/dev/testing/cli_fixture.h"

namespace spvfit {
namespace {

using ReleasedFormats = CliTest;

constexpr const char* kConfig = "--config=testdata/released/spvfit.yaml";

// Each NAME.shown is what the release printed for NAME.yaml.
TEST_F(ReleasedFormats, ProfilesOpenWhole) {
  for (const std::string stem : {"testdata/released/device", "testdata/released/accelerator"}) {
    const ProcessResult printed = Spvfit({"profile", "import", stem + ".yaml"});
    EXPECT_EQ(printed.err, "");
    EXPECT_EQ(printed.out, Contents(stem + ".shown"));
  }
}

TEST_F(ReleasedFormats, TheConfigurationAndTheLockFilePass) {
  const ProcessResult result = Spvfit({"check", kConfig, "--format=json"});
  ASSERT_EQ(result.status, 0) << result.out << result.err;
  const nlohmann::json report = nlohmann::json::parse(result.out);
  std::vector<std::string> verdicts;
  for (const nlohmann::json& module : report.at("modules"))
    verdicts.push_back(module.at("verdicts").at("released-device"));
  // narrow, paint and wide: a waiver changes no verdict.
  EXPECT_THAT(verdicts, testing::ElementsAre("fits", "does-not-fit", "fits"));
}

TEST_F(ReleasedFormats, TheLockFileStillHoldsALimit) {
  const ProcessResult result = Spvfit({"check", kConfig, "testdata/released/narrow.spvasm",
                                       "--spec=WIDTH=256", "--format=concise"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, testing::HasSubstr("need-rose"));
}

}  // namespace
}  // namespace spvfit
