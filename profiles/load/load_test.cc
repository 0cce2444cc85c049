#include "profiles/load/load.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gtest/gtest.h"
#include "profiles/builtin/builtin.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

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
