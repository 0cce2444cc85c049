#include "rules/fix/fix.h"

#include <optional>
#include <set>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "gtest/gtest.h"
#include "rules/edit/patch_text.h"
#include "rules/extract/extract.h"
#include "rules/findings/fault_finding.h"
#include "rules/fix/draft.h"
#include "rules/judge/check.h"
#include "rules/rewrite/rewrite.h"
#include "tools/dev/fixtures/rewrite_case.h"
#include "tools/dev/fixtures/source.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

// The fixed file, or the reason for refusing.
std::string FixOf(const std::string& bytes) {
  const Fixed fixed = Fix(SourceOf(bytes), bytes, {});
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

// The lines of one text that the other lacks, each after a mark.
std::string LinesOnlyIn(std::string_view text, std::string_view other, std::string_view mark) {
  const std::set<std::string_view> known = absl::StrSplit(other, '\n');
  std::string lines;
  for (const std::string_view line : absl::StrSplit(text, '\n')) {
    if (!known.contains(line)) absl::StrAppend(&lines, mark, line, "\n");
  }
  return lines;
}

std::string Describe(const Fixture& fixture, const std::string& text, const Fixed& fixed) {
  std::string out = absl::StrCat(";; ", fixture.name, "\n");
  if (const std::optional<Fault>& fault = fixed.refusal ? fixed.refusal : fixed.obstacle) {
    absl::StrAppend(&out,
                    fixed.refusal      ? "invalid"
                    : fixed.is_refused ? "refused"
                                       : "held back",
                    " at ", NameOf(fault->site.opcode), ": ", FindingFor(*fault).message, "\n");
  }
  if (fixed.is_refused) return out;
  for (const std::string& what : fixed.change.rewritten)
    absl::StrAppend(&out, "rewrote ", what, "\n");
  for (const std::string& what : fixed.change.dropped)
    absl::StrAppend(&out, "dropped ", what, "\n");
  absl::StrAppend(&out, LinesOnlyIn(text, fixed.bytes, "- "), LinesOnlyIn(fixed.bytes, text, "+ "));
  for (const Target& target : TargetsOfCase(fixture)) {
    absl::StrAppend(&out, NameOf(Fits(Extract(SourceOf(text)).value(), target)), " becomes ",
                    NameOf(Fits(Extract(SourceOf(fixed.bytes)).value(), target)), "\n");
  }
  return out;
}

Fixed FixCase(const Fixture& fixture, const std::string& bytes) {
  const Source source = SourceOf(bytes);
  return Fix(source, bytes, GoalOfCase(fixture, source));
}

void ExpectEveryFormAgrees(const Fixture& fixture, const std::string& text, const Fixed& fixed) {
  const Fixed binary = FixCase(fixture, Binary(text));
  EXPECT_EQ(binary.is_refused, fixed.is_refused);
  if (fixed.is_refused) return;
  EXPECT_TRUE(AssemblesTo(fixed.bytes, SourceOf(binary.bytes).module));
  EXPECT_EQ(FixCase(fixture, Swapped(Binary(text))).bytes, Swapped(binary.bytes));
  EXPECT_EQ(FixCase(fixture, fixed.bytes).bytes, fixed.bytes) << "a second fix changes it";
}

TEST(Fix, RewritesEachCaseAsItsSnapshotShows) {
  std::string all;
  for (const std::string stem : {"lower", "raise", "devices"}) {
    const std::string path = "testdata/rewrite/" + stem;
    std::string snapshot;
    for (const Fixture& fixture : ReadFixtures(path + ".spvasm")) {
      SCOPED_TRACE(fixture.name);
      const std::string text = ModuleTextOf(fixture);
      const Fixed fixed = FixCase(fixture, text);
      EXPECT_FALSE(fixed.refusal);
      absl::StrAppend(&snapshot, Describe(fixture, text, fixed), "\n");
      ExpectEveryFormAgrees(fixture, text, fixed);
    }
    ExpectSnapshot(path + ".snap", snapshot);
    all += snapshot;
  }
  for (const Rewrite* rewrite : AllRewrites())
    EXPECT_TRUE(absl::StrContains(all, rewrite->what)) << "no case has " << rewrite->what;
}

TEST(Fix, RewritesTextInItsOwnLayout) {
  const std::string before = R"(; a library
            OpCapability Shader
            OpCapability Linkage
            OpMemoryModel Logical GLSL450
     %int = OpTypeInt 32 1
       %a = OpTypeStruct %int
       %b = OpTypeStruct %int
    %type = OpTypeFunction %b %a
 %convert = OpFunction %b None %type
       %x = OpFunctionParameter %a
   %new_9 = OpLabel
            ; the layouts differ
       %y = OpCopyLogical %b %x ; so copy
            OpReturnValue %y
            OpFunctionEnd
)";
  EXPECT_EQ(Fix(SourceOf(before), before, {.version = k1_0}).bytes,
            "; Version: 1.0\n" +
                absl::StrReplaceAll(
                    before, {{"OpLabel\n", "OpLabel\n  %new_9_ = OpCompositeExtract %int %x 0\n"},
                             {"OpCopyLogical %b %x", "OpCompositeConstruct %b %new_9_"}}));
}

TEST(Fix, WritesOutAsManyPartsAsOneInstructionHolds) {
  const std::string bytes = Binary(Snippet(R"(; Version: 1.4
%into = OpTypeArray %u32 %u32_65532
%copy = OpCopyLogical %into %null_a65532_u32)"));
  const Source source = SourceOf(bytes);
  const Draft draft(source.module, k1_3, std::nullopt);
  ASSERT_FALSE(draft.obstacle());
  EXPECT_EQ(draft.rewritten().All(Op::OpCompositeConstruct).front().size(), 65'535U);
}

TEST(Fix, KeepsTheVersionOfAModuleWithAnUnknownOpcode) {
  const std::string bytes = Binary(Library("")) + std::string("\xF0\xFF\x01\x00", 4);
  const Fixed fixed = Fix(SourceOf(bytes), bytes, {.version = k1_0});
  EXPECT_TRUE(fixed.is_refused);
  EXPECT_EQ(fixed.obstacle.value_or(Fault()).message, "spvfit does not know opcode 65520");
}

}  // namespace
}  // namespace spvfit
