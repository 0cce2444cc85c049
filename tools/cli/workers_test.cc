// Workers are forked, or else spawned as on Windows and macOS. No answer may depend on which.

#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

using testing::HasSubstr;

class WorkersTest : public CliTest {
 protected:
  ProcessResult RunWith(const std::string& variable, std::vector<std::string> arguments,
                        const std::string& other_variable = "LD_DEBUG=") const {
    arguments.insert(arguments.begin(), {"env", variable, other_variable, Program()});
    arguments.emplace_back("--no-cache");
    return RunProcess(arguments, {scratch.path()});
  }

  // Gives the output, which must be the same both ways.
  std::string RunBothWays(const std::vector<std::string>& arguments) const {
    const ProcessResult forked = RunWith(kFork, arguments);
    const ProcessResult spawned = RunWith(kSpawn, arguments);
    EXPECT_EQ(spawned.out, forked.out);
    EXPECT_EQ(spawned.err, forked.err);
    EXPECT_EQ(spawned.status, forked.status);
    return spawned.out;
  }

  static constexpr const char* kFork = "SPVFIT_SPAWN_WORKERS=";
  static constexpr const char* kSpawn = "SPVFIT_SPAWN_WORKERS=1";
  static constexpr const char* kTile = "testdata/examples/tile.spvasm";
};

TEST_F(WorkersTest, TheVariableHasTheProgramStartAgain) {
  // The loader says this each time that it starts a program.
  const auto starts = [&](const char* variable) {
    const std::string log = RunWith(variable, {"check", kTile}, "LD_DEBUG=libs").err;
    return std::vector<std::string>(absl::StrSplit(log, "transferring control")).size() - 1;
  };
  EXPECT_EQ(starts(kFork), 1);
  EXPECT_EQ(starts(kSpawn), 2);
}

TEST_F(WorkersTest, EachKindOfJobGivesTheSameBothWays) {
  EXPECT_THAT(RunBothWays({"check", "testdata/targets", "-p", "android-2022", "--format=json"}),
              HasSubstr("does-not-fit"));
  EXPECT_THAT(RunBothWays({"check", kTile, "-p", "baseline", "--spec", "TILE=64,65"}),
              HasSubstr("limit-exceeded"));
  EXPECT_THAT(RunBothWays({"fix", kTile, "-o", "-"}), HasSubstr("OpCapability"));
}

TEST_F(WorkersTest, ACrashCostsOneModuleBothWays) {
  scratch.Write("in/validator.spvasm", Snippet(R"(
      ; Version: 1.0
      ; Stage: Kernel
      OpCapability Float16Buffer
      %store = OpExtInst %void %opencl vstore_halfn %opencl %u32_0 %null_p_CrossWorkgroup_f16)"));
  // glslang's recursion overflows the stack.
  scratch.Write("in/deep.frag",
                absl::StrCat("#version 450\n#if ", std::string(1 << 20, '('), "\n#endif\n"));
  scratch.Write("in/good.frag", "#version 450\n#include \"main.h\"\n");
  scratch.Write("in/main.h", "void main() {}\n");
  scratch.Write("in/late.frag", "#version 450\n#include \"absent.h\"\n");
  const std::string out = RunBothWays({"check", "in", "--format=concise"});
  EXPECT_THAT(out, HasSubstr("validator crashed or hung on this module"));
  EXPECT_THAT(out, HasSubstr("glslang crashed"));
  EXPECT_THAT(out, HasSubstr("cannot find the include \"absent.h\""));
  EXPECT_THAT(out, testing::Not(HasSubstr("good.frag")));
}

}  // namespace
}  // namespace spvfit
