#include "analyzer/query/constants.h"

#include "absl/strings/str_cat.h"
#include "analyzer/query/layout.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

using testing::ElementsAre;

// The scalars of the last OpSpecConstantOp. %n is constant 7, with a default of 6.
std::vector<Scalar> Folded(std::string_view operation, const Specialization& values = {}) {
  const Module module = LoadText(Snippet(absl::StrCat(R"(
      OpDecorate %n SpecId 7
      %n = OpSpecConstant %u32 6
      %vector = OpSpecConstantComposite %v3u32 %u32_1 %n %u32_3
      %array = OpSpecConstantComposite %a2_v3u32 %null_v3u32 %vector
      %result = OpSpecConstantOp )",
                                                      operation)));
  return Constants(module, values).Scalars(module.All(Op::OpSpecConstantOp).back().result_id());
}

TEST(Constants, FoldsScalarsAtTheirOwnWidthAndSign) {
  const std::vector<std::pair<const char*, Scalar>> cases = {
      {"%u32 IMul %n %n", 36},
      {"%u32 ISub %u32_1 %n", 0xFFFFFFFB},
      {"%u8 UConvert %u32_257", 1},
      {"%u64 SConvert %i32_n1", UINT64_MAX},
      {"%u64 UConvert %i32_n1", UINT32_MAX},
      {"%i32 SDiv %i32_n7 %i32_2", 0xFFFFFFFD},
      {"%i32 SRem %i32_n7 %i32_2", 0xFFFFFFFF},
      {"%i32 SMod %i32_n7 %i32_2", 1},
      {"%u32 UMod %n %u32_4", 2},
      {"%u32 ShiftLeftLogical %u32_1 %u32_31", 0x80000000},
      {"%i32 ShiftRightArithmetic %i32_n8 %u32_1", 0xFFFFFFFC},
      {"%bool SLessThan %i32_n1 %n", 1},
      {"%bool ULessThan %i32_n1 %n", 0},
      {"%bool LogicalNot %true", 0},
      {"%u32 Select %false %u32_1 %n", 6},
      {"%u32 CompositeExtract %array 1 1", 6},
      {"%u32 CompositeExtract %array 0 2", 0},
      // Undefined results.
      {"%u32 UDiv %n %u32_0", std::nullopt},
      {"%u32 ShiftLeftLogical %u32_1 %u32_32", std::nullopt},
      {"%i64 SDiv %i64_n9223372036854775808 %i64_n1", std::nullopt},
      {"%u32 IAdd %n %undef_u32", std::nullopt},
  };
  for (const auto& [operation, value] : cases)
    EXPECT_THAT(Folded(operation), ElementsAre(value)) << operation;
}

TEST(Constants, FoldsVectors) {
  EXPECT_THAT(Folded("%v3u32 IAdd %vector %vector"), ElementsAre(2, 12, 6));
  EXPECT_THAT(Folded("%v2u32 VectorShuffle %vector %null_v3u32 1 4"), ElementsAre(6, 0));
  EXPECT_THAT(Folded("%v3u32 CompositeInsert %u32_9 %vector 2"), ElementsAre(1, 6, 9));
}

TEST(Constants, AppliesOverrides) {
  EXPECT_THAT(Folded("%u32 IMul %n %n", {{7, 10}}), ElementsAre(100));
  EXPECT_THAT(Folded("%u32 IMul %n %n", {{8, 10}}), ElementsAre(36));
}

// Packed, standard and decorated sizes, and locations, of the last struct.
std::vector<int64_t> Measured(std::string_view types) {
  const Module module = LoadText(Snippet(types));
  const Constants constants(module, {});
  const Layout layout = Layouts(module, constants)[module.All(Op::OpTypeStruct).back()];
  return {layout.packed.value(), layout.std430.value(), layout.decorated.value(),
          layout.locations.value()};
}

TEST(Layouts, MeasuresPaddingStridesAndLocations) {
  EXPECT_THAT(Measured("%s = OpTypeStruct %bool %a2_v3f32"), ElementsAre(28, 48, 28, 3));
  EXPECT_THAT(Measured("%s = OpTypeStruct %v3f64 %u8"), ElementsAre(25, 32, 25, 3));
  const std::string matrix =
      "%m = OpTypeMatrix %v3f32 2\n%s = OpTypeStruct %m\nOpMemberDecorate %s 0 Offset "
      "16\nOpMemberDecorate %s 0 MatrixStride 16\n";
  EXPECT_THAT(Measured(matrix), ElementsAre(24, 32, 44, 2));
  EXPECT_THAT(Measured(matrix + "OpMemberDecorate %s 0 RowMajor"), ElementsAre(24, 32, 56, 2));
}

TEST(Layouts, SaturatesInsteadOfWrapping) {
  EXPECT_THAT(Measured("%s = OpTypeStruct %a2147483648_a2147483648_a4_u32 %u32"),
              ElementsAre(INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX));
}

}  // namespace
}  // namespace spvfit
