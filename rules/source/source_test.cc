#include "rules/source/source.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "gtest/gtest.h"
#include "rules/infer/declared.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

std::string VersionOf(const std::string& bytes, const ReadOptions& options = {}) {
  const auto read = ReadSource(bytes, options);
  if (const auto* fault = std::get_if<LoadFault>(&read))
    return absl::StrCat("line ", fault->line, ": ", fault->message);
  const auto& source = std::get<Source>(read);
  return ToString(DeclaredBy(source.module).version) + (source.version_assumed ? " assumed" : "");
}

std::string Unversioned(std::string_view instructions) {
  const std::string text = Snippet(instructions);
  return text.substr(text.find('\n') + 1);
}

TEST(ReadSource, ACommentOutranksTheOption) {
  EXPECT_EQ(VersionOf("; SPIR-V\n; Version: 1.2\n" + Unversioned(""), {k1_5}), "1.2");
  EXPECT_EQ(VersionOf("\xEF\xBB\xBF; Version: 1.2\r\n" + Unversioned("")), "1.2");
}

// Empty if the bytes cannot be read.
std::optional<size_t> TrailingBytesOf(const std::string& bytes, const ReadOptions& options = {}) {
  const auto read = ReadSource(bytes, options);
  const auto* source = std::get_if<Source>(&read);
  return source != nullptr ? std::optional(source->trailing_bytes) : std::nullopt;
}

TEST(ReadSource, CountsTrailingBytesOnlyInAFileOfOneWholeModule) {
  const Module module = LoadText(Snippet(""));
  const std::string bytes = BytesOf(module);
  const std::string padding(8, '\0');
  EXPECT_EQ(TrailingBytesOf(bytes), 0);
  EXPECT_EQ(TrailingBytesOf(bytes + padding), 8);
  EXPECT_EQ(TrailingBytesOf(bytes + "\r\n"), 2);
  EXPECT_EQ(TrailingBytesOf(bytes + padding, {.is_part = true}), 0);
  EXPECT_EQ(TrailingBytesOf(
                absl::StrCat("uint32_t a[] = {", absl::StrJoin(module.words(), ","), ",0,0};")),
            0);
  EXPECT_EQ(TrailingBytesOf(bytes + bytes), std::nullopt);
  const size_t function = module.ByteOffset(module.All(Op::OpFunction).front());
  EXPECT_EQ(TrailingBytesOf(bytes + bytes.substr(function, 8)), std::nullopt);
}

TEST(ReadSource, TheOptionAppliesOnlyToText) {
  EXPECT_EQ(VersionOf(Unversioned(""), {k1_5}), "1.5");
  EXPECT_EQ(VersionOf(BytesOf(LoadText(Snippet(""))), {k1_5}), "1.3");
}

TEST(ReadSource, ACommentAfterTheFirstInstructionStatesNothing) {
  EXPECT_EQ(VersionOf(Unversioned("") + "; Version: 1.4\n"), "1.0 assumed");
}

TEST(ReadSource, AssumesTheLowestValidVersion) {
  EXPECT_EQ(VersionOf(Unversioned("OpCapability GroupNonUniform")), "1.3 assumed");
  EXPECT_EQ(VersionOf(Unversioned("; Version: 1.4\n%v = OpVariable %p_Private_u32 Private")),
            "1.4 assumed");
}

TEST(ReadSource, AnExtensionStandsInForTheVersionThatAbsorbedIt) {
  const std::string text = "OpCapability DrawParameters\n";
  EXPECT_EQ(VersionOf(Unversioned(text)), "1.3 assumed");
  EXPECT_EQ(VersionOf(Unversioned(text + "OpExtension \"SPV_KHR_shader_draw_parameters\"")),
            "1.0 assumed");
}

TEST(ReadSource, AnInvalidModuleGetsTheLowestThatItsInstructionsAllow) {
  const std::string text = Unversioned("OpCapability GroupNonUniform\n%x = OpNot %f32 %f32_1");
  EXPECT_EQ(VersionOf(text), "1.3 assumed");
  EXPECT_EQ(VersionOf(text, {.seek_valid_version = false}), "1.3 assumed");
}

TEST(ReadSource, RejectsAVersionThatDoesNotExist) {
  EXPECT_EQ(VersionOf("; SPIR-V\n; Version: 2.0\n" + Unversioned("")),
            "line 2: the version comment says '2.0'; expected 1.0 to 1.6");
}

}  // namespace
}  // namespace spvfit
