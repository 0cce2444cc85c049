#include "rules/fix/fix.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gtest/gtest.h"
#include "rules/findings/fault_finding.h"
#include "tools/dev/fixtures/source.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

// The fixed file, or the reason for refusing.
std::string FixOf(const std::string& bytes) {
  const Fixed fixed = Fix(SourceOf(bytes), bytes, /*for_vulkan=*/false);
  return fixed.refusal ? "refused: " + FindingFor(*fixed.refusal).message : fixed.bytes;
}

// A library with these declarations after Shader and Linkage.
std::string Library(std::string_view declarations, std::string_view rest = "") {
  return absl::StrCat("; Version: 1.3\nOpCapability Shader\nOpCapability Linkage\n", declarations,
                      "OpMemoryModel Logical GLSL450\n", rest);
}

std::string Binary(const std::string& text) { return BytesOf(LoadText(text)); }

std::string Swapped(std::string bytes) {
  for (auto word = bytes.begin(); word != bytes.end(); word += 4) std::reverse(word, word + 4);
  return bytes;
}

void ExpectFixInEveryForm(const std::string& before, const std::string& after) {
  EXPECT_EQ(FixOf(before), after);
  EXPECT_EQ(FixOf(after), after);
  EXPECT_EQ(FixOf(Binary(before)), Binary(after));
  EXPECT_EQ(FixOf(Swapped(Binary(before))), Swapped(Binary(after)));
  const std::string padding(8, '\0');
  EXPECT_EQ(FixOf(Binary(before) + padding), Binary(after));
  const auto from_windows = [](const std::string& text) {
    return "\xEF\xBB\xBF" + absl::StrReplaceAll(text, {{"\n", "\r\n"}});
  };
  EXPECT_EQ(FixOf(from_windows(before)), from_windows(after));
}

constexpr std::string_view kLong = "%long = OpTypeInt 64 0\n";

TEST(Fix, AddsCapabilitiesAndTheirExtensions) {
  const std::string_view type = "%bf16 = OpTypeFloat 16 BFloat16KHR\n";
  ExpectFixInEveryForm(
      Library("", type),
      Library("OpCapability BFloat16TypeKHR\nOpExtension \"SPV_KHR_bfloat16\"\n", type));
}

TEST(Fix, DropsWhatIsUnneeded) {
  ExpectFixInEveryForm(Library("OpCapability Float64\nOpExtension \"SPV_KHR_shader_clock\"\n"),
                       Library(""));
}

TEST(Fix, Narrows) {
  ExpectFixInEveryForm(Library("OpCapability Int64Atomics\n", kLong),
                       Library("OpCapability Int64\n", kLong));
}

TEST(Fix, KeepsWhatItCannotDecide) {
  const std::string text =
      Library("OpCapability SampleRateShading\nOpExtension \"SPV_ACME_private\"\n");
  ExpectFixInEveryForm(text, text);
}

TEST(Fix, TrimsWhatFollowsTheLastInstruction) {
  const std::string module = Binary(Snippet(""));
  for (const std::string& rest : {std::string(1, '\0'), std::string("\n"), std::string("junk")}) {
    EXPECT_EQ(FixOf(module + rest), module);
    EXPECT_EQ(FixOf(Swapped(module) + rest), Swapped(module));
  }
}

// A capability that implies Float16 takes away the only reason for the extension.
TEST(Fix, LeavesNothingForASecondFix) {
  const std::string dot = R"(%x = OpFDot2MixAcc16VALVE %f16 %undef_v2f16 %undef_v2f16 %undef_f16)";
  const std::string fixed = FixOf(Snippet("OpExtension \"SPV_AMD_gpu_shader_half_float\"\n" + dot));
  EXPECT_EQ(fixed.substr(0, fixed.find("OpMemoryModel")),
            "; Version: 1.3\nOpCapability Shader\nOpCapability DotProductFloat16AccFloat16VALVE\n"
            "OpExtension \"SPV_VALVE_mixed_float_dot_product\"\n");
  EXPECT_EQ(FixOf(fixed), fixed);
}

TEST(Fix, KeepsComments) {
  const std::string rest = absl::StrCat("  ; OpCapability Float64\n\n", kLong, "; the end");
  EXPECT_EQ(FixOf(Library("OpCapability Float64\n; types\n", rest)),
            Library("OpCapability Int64\n; types\n", rest));
}

TEST(Fix, DeclaresImageBasicBeforeWhatImpliesIt) {
  const std::string fixed =
      FixOf(Snippet("; Stage: Kernel\n%image = OpTypeImage %void 2D 0 0 0 0 Unknown ReadWrite"));
  EXPECT_EQ(fixed.substr(0, fixed.find("OpMemoryModel")),
            "; Version: 1.3\nOpCapability ImageBasic\nOpCapability Addresses\n"
            "OpCapability Kernel\nOpCapability ImageReadWrite\n");
}

TEST(Fix, OnlyAddsToAModuleWithAnUnknownOpcode) {
  const std::string unknown("\xF0\xFF\x01\x00", 4);
  EXPECT_EQ(FixOf(Binary(Library("OpCapability Float64\n", kLong)) + unknown),
            Binary(Library("OpCapability Float64\nOpCapability Int64\n", kLong)) + unknown);
}

TEST(Fix, RefusesWhenTheResultWouldBeInvalid) {
  EXPECT_EQ(FixOf(Snippet("%x = OpIAdd %f32 %u64_1 %u64_1")),
            "refused: Expected int scalar or vector type as Result Type: IAdd");
}

}  // namespace
}  // namespace spvfit
