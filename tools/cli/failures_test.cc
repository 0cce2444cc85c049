// What goes wrong for people who ship SPIR-V, and the whole of what we tell them. Each file in
// testdata/failures says in its header how it is compiled and which command is run on it.

#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/corpus.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

std::vector<std::string> Words(std::string_view text) {
  return absl::StrSplit(text, ' ', absl::SkipEmpty());
}

class FailuresTest : public CliTest {
 protected:
  // Returns the module's name.
  std::string Compile(const Case& item, std::string_view more_flags) const {
    std::string name = item.path.filename();
    if (item.path.extension() == ".spvasm") {
      scratch.Write(name, Snippet(Contents(item.path)));
      return name;
    }
    scratch.Write(name, Contents(item.path));
    const std::string flags =
        item.header.contains("compile") ? item.header.at("compile") : "--target-env vulkan1.1 -g";
    std::vector<std::string> command =
        Words(absl::StrCat("-V ", name, " -o ", name, ".spv ", flags, " ", more_flags));
    command.insert(command.begin(), std::filesystem::absolute("external/spvfit_deps/bin/glslang"));
    const ProcessResult result = RunProcess(command, {scratch.path()});
    EXPECT_EQ(result.status, 0) << result.out;
    return name + ".spv";
  }
};

TEST_F(FailuresTest, EachIsExplainedInFull) {
  scratch.Write("phone.yaml", R"(
      vulkan: {api_version: "1.1", features: [shaderFloat16, variablePointersStorageBuffer]}
      limits: {maxComputeSharedMemorySize: 32768, maxComputeWorkGroupInvocations: 256})");
  std::string transcript;
  for (const Case& item : ReadCases("testdata/failures")) {
    if (item.header.contains("before"))
      Spvfit({"lock", Compile(item, item.header.at("before")), "--lock-file=spvfit.lock"});
    const std::string command =
        absl::StrReplaceAll(item.header.at("run"), {{"{}", Compile(item, "")}});
    absl::StrAppend(&transcript, "# ", item.header.at("about"), "\n", Transcript(Words(command)));
  }
  ExpectSnapshot("testdata/cli/failures.txt", transcript);
}

}  // namespace
}  // namespace spvfit
