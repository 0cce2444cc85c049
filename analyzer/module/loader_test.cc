#include "analyzer/module/loader.h"

#include "absl/numeric/bits.h"
#include "absl/strings/str_cat.h"
#include "analyzer/query/reach.h"
#include "analyzer/query/types.h"
#include "analyzer/query/uses.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

using testing::ElementsAre;
using Words = std::vector<uint32_t>;

constexpr uint32_t Head(Op opcode, uint32_t words) {
  return words << 16 | static_cast<uint32_t>(opcode);
}

// A header and a memory model, so `rest` starts at byte 32.
Words With(const Words& rest, uint32_t bound = 10) {
  Words words = {spv::MagicNumber, 0x10000, 0, bound, 0, Head(Op::OpMemoryModel, 3), 0, 1};
  words.insert(words.end(), rest.begin(), rest.end());
  return words;
}

std::string FaultOf(const LoadResult& result) {
  const auto* fault = std::get_if<LoadFault>(&result);
  return fault != nullptr ? absl::StrCat(fault->byte_offset.value(), ": ", fault->message)
                          : "loads";
}

std::string Fault(const Words& words) { return FaultOf(Load(words)); }

TEST(Loader, NamesWhatIsWrongWithTheFile) {
  const std::string bytes = BytesOf(std::get<Module>(Load(With({}))));
  EXPECT_EQ(FaultOf(Load("")), "0: the file is empty");
  EXPECT_EQ(FaultOf(Load("\1\2\3\4")), "0: not SPIR-V: the magic number is wrong");
  EXPECT_EQ(FaultOf(Load(bytes.substr(0, 12))), "12: the file ends inside the module's header");
  EXPECT_EQ(FaultOf(Load(bytes.substr(0, 20))),
            "20: the module is incomplete: it has no OpMemoryModel");
  EXPECT_EQ(FaultOf(Load(bytes.substr(0, 28))),
            "20: the file is truncated: OpMemoryModel has 3 words, but 2 remain");
  EXPECT_EQ(
      FaultOf(Load(bytes + "x")),
      "32: the length, 33 bytes, is not a multiple of four: the file is truncated or damaged");
  EXPECT_EQ(FaultOf(Load(bytes + std::string(9, '\0'))), "loads");
}

TEST(Loader, NamesWhatIsWrongWithAnInstruction) {
  EXPECT_EQ(Fault(With({0, 1})), "32: an instruction has a word count of zero");
  EXPECT_EQ(Fault(With({Head(Op::OpTypeInt, 3), 1, 32})),
            "32: OpTypeInt ends before its last operand");
  EXPECT_EQ(Fault(With({Head(Op::OpTypeVoid, 3), 1, 2})),
            "32: OpTypeVoid has words after its last operand");
  EXPECT_EQ(Fault(With({Head(Op::OpString, 3), 1, 0x41414141})),
            "32: OpString has a string with no terminating zero");
  EXPECT_EQ(Fault(With({Head(Op::OpDecorate, 3), 1, 30})),
            "32: OpDecorate ends before its last operand");
  EXPECT_EQ(Fault(With({Head(Op::OpFunctionEnd, 1)})),
            "32: OpFunctionEnd cannot appear outside a function");
  EXPECT_EQ(Fault(With({Head(Op::OpFunction, 5), 1, 2, 0, 1})),
            "52: the file is truncated: the last function has no OpFunctionEnd");
}

TEST(Loader, ChecksIds) {
  constexpr uint32_t kVoid = Head(Op::OpTypeVoid, 2);
  EXPECT_EQ(Fault(With({kVoid, 9})), "loads");
  EXPECT_EQ(Fault(With({kVoid, 10})), "32: id %10 is out of range: the bound is 10");
  EXPECT_EQ(Fault(With({kVoid, 0})), "32: id %0 is out of range: the bound is 10");
  EXPECT_EQ(Fault(With({kVoid, 1}, 0)), "32: id %1 is out of range: the bound is 0");
  EXPECT_EQ(Fault(With({kVoid, 1, kVoid, 1})), "40: id %1 is defined twice");
  EXPECT_EQ(Fault(With({kVoid, 1, Head(Op::OpName, 3), 2, 0})),
            "40: OpName uses %2, which is never defined");
  EXPECT_EQ(Fault(With({Head(Op::OpTypeRuntimeArray, 3), 1, 1})),
            "32: OpTypeRuntimeArray uses %1 before its definition");
  EXPECT_EQ(Fault(With({kVoid, kMaxIdBound - 1}, kMaxIdBound)), "loads");
  EXPECT_EQ(Fault(With({}, kMaxIdBound + 1)),
            "12: the id bound, 4194304, is over the limit of 4194303");
}

TEST(Loader, ALooseBoundCostsNoMemory) {
  EXPECT_EQ(std::get<Module>(Load(With({}, kMaxIdBound))).id_limit(), 8);
}

TEST(Loader, ReadsEitherByteOrder) {
  const Module native = LoadText(Snippet("%x = OpIAdd %u32 %u32_1 %u32_2"));
  Words swapped(native.words().begin(), native.words().end());
  for (uint32_t& word : swapped) word = absl::byteswap(word);
  const Module module = std::get<Module>(Load(swapped));
  EXPECT_TRUE(module.byte_swapped());
  EXPECT_EQ(BytesOf(module), BytesOf(native));
}

TEST(Loader, StepsOverWhatIsNewerThanTheGrammar) {
  const Module module =
      std::get<Module>(Load(With({Head(static_cast<Op>(60000), 3), 7, 7, Head(Op::OpCapability, 2),
                                  99999, Head(Op::OpTypeVoid, 2), 1})));
  std::vector<std::string> unknown;
  for (const UnknownToken& token : module.unknown_tokens()) {
    unknown.push_back(
        absl::StrCat(module.ByteOffset(token.instruction), " ", token.what, " ", token.value));
  }
  EXPECT_THAT(unknown, ElementsAre("32 opcode 60000", "44 Capability 99999"));
  EXPECT_TRUE(module.Def(1).is(Op::OpTypeVoid));
}

TEST(Module, GivesDefinitionsUsesAndSignedness) {
  const Module module = LoadText(Snippet("%a = OpBitcast %u32 %i32_n5\n%b = OpIAdd %u32 %a %a"));
  const Instruction cast = module.All(Op::OpBitcast).front();
  const Instruction sum = module.All(Op::OpIAdd).front();
  EXPECT_EQ(module.Def(sum.arg(0)), cast);
  EXPECT_THAT(Uses(module).Of(cast.result_id()), ElementsAre(sum, sum));
  EXPECT_TRUE(IsSigned(module.TypeOf(cast.arg(0))));
  EXPECT_FALSE(IsSigned(module.ResultType(cast)));
}

TEST(Module, AppliesDecorationGroupsToTargetsAndMembers) {
  const Module module = LoadText(Snippet(R"(
      OpDecorate %group Offset 16
      %group = OpDecorationGroup
      OpGroupMemberDecorate %group %pair 1
      OpGroupDecorate %group %variable
      OpMemberDecorate %pair 0 Offset 4
      %pair = OpTypeStruct %u32 %u32
      %variable = OpVariable %p_Private_u32 Private)"));
  const auto offset = [&](Op opcode, uint32_t member) {
    return module.decorations().Find(module.All(opcode).front().result_id(),
                                     spv::Decoration::Offset, member);
  };
  EXPECT_EQ(offset(Op::OpTypeStruct, 0), 4);
  EXPECT_EQ(offset(Op::OpTypeStruct, 1), 16);
  EXPECT_EQ(offset(Op::OpTypeStruct, Decorations::kWhole), std::nullopt);
  EXPECT_EQ(offset(Op::OpVariable, Decorations::kWhole), 16);
}

TEST(Reach, FollowsCallsToGlobalsAndTheirTypes) {
  const Module module = LoadText(Snippet(R"(
      %used = OpVariable %p_Private_u32 Private
      %unused = OpVariable %p_Private_f32 Private
      %callee = OpFunction %void None %void_fn
      %start = OpLabel
      %value = OpLoad %u32 %used
      OpReturn
      OpFunctionEnd
      %call = OpFunctionCall %void %callee)"));
  const Reach reach(module, ExecutionModes(module), module.entry_points());
  const auto opcodes = [&](std::span<const NodeIndex> nodes) {
    std::vector<Op> heads;
    for (const NodeIndex node : nodes) heads.push_back(module.NodeHead(node).opcode());
    return heads;
  };
  using enum Op;
  EXPECT_THAT(opcodes(reach.nodes()),
              ElementsAre(OpFunction, OpTypeVoid, OpTypeFunction, OpFunction, OpTypeInt, OpVariable,
                          OpTypePointer));
  EXPECT_THAT(opcodes(reach.PathTo(module.NodeContaining(module.All(OpVariable).front()))),
              ElementsAre(OpFunction, OpFunction, OpVariable));
}

}  // namespace
}  // namespace spvfit
