#include "profiles/load/load.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gtest/gtest.h"
#include "profiles/builtin/builtin.h"
#include "support/files/memory_file_system.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

TEST(Profile, ReadsADumpHoweverItWasSaved) {
  const std::string dump =
      R"({"profiles": {"P": {"api-version": "1.1.0", "capabilities": []}}, "capabilities": {}})";
  const auto load = [](const std::string& bytes) {
    return LoadProfile("d", "", std::nullopt, MemoryFileSystem({{"d", bytes}}));
  };
  const Profile expected = *load(dump);
  ASSERT_EQ(expected.name, "P");
  std::string wide = "\xFF\xFE";
  for (const char c : dump) wide += {c, '\0'};
  for (const std::string& bytes : {wide, "// a\n/* b */" + dump + " // c", "# a\n\n # b\n" + dump})
    EXPECT_EQ(load(bytes).value_or(Profile()), expected) << bytes;

  EXPECT_EQ(load("WARNING: [Loader Message] no driver\n" + dump).status().message(),
            "d is a dump with other text before it; remove all before line 2");
  EXPECT_EQ(load("==========\nVULKANINFO\n==========\n\nVulkan Instance Version: 1.3.280\n")
                .status()
                .message(),
            "d is vulkaninfo's report for people; run `vulkaninfo --json`, and name the file that "
            "it writes");
  EXPECT_EQ(load("Number of platforms    1\n").status().message(),
            "d is clinfo's report for people; run `clinfo --json`");
}

TEST(Profile, BoundsAChainOfExtends) {
  const Scratch scratch;
  const auto fault = [&](const std::string& name) {
    return absl::StrReplaceAll(LoadProfile(name, scratch.path()).status().message(),
                               {{scratch.path().string() + "/", ""}});
  };
  scratch.Write("0", "extends: baseline");
  for (size_t i = 1; i <= kMaxExtendsDepth + 1; ++i)
    scratch.Write(absl::StrCat(i), absl::StrCat("extends: ", i - 1));
  EXPECT_EQ(fault(absl::StrCat(kMaxExtendsDepth)), "");
  EXPECT_EQ(fault(absl::StrCat(kMaxExtendsDepth + 1)),
            "1:1: extends: the chain is over the limit of 32 profiles");
  scratch.Write("0", "extends: 1");
  EXPECT_EQ(fault("1"), "0:1: extends: 1 extends itself");
}

TEST(Profile, EveryBuiltinLoadsUnderItsName) {
  for (const BuiltinProfile& builtin : BuiltinProfiles())
    EXPECT_EQ(LoadProfile(std::string(builtin.name))->name, builtin.name);
}

}  // namespace
}  // namespace spvfit
