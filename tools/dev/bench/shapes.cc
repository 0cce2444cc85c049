#include "tools/dev/bench/shapes.h"

#include <array>
#include <cstring>

#include "absl/strings/str_cat.h"
#include "analyzer/module/instruction.h"

namespace spvfit {
namespace {

using Words = std::vector<uint32_t>;

constexpr uint32_t kNewerVersion = 0x00010900;
// With its padding, a unit takes about this much and stays below the limit on ids.
constexpr size_t kUnitBytes = 160;
constexpr size_t kStructWords = 28;

void EmitAll(Words& words, Op opcode, const Words& operands) {
  words.push_back(((1 + operands.size()) << spv::WordCountShift) | static_cast<uint32_t>(opcode));
  words.insert(words.end(), operands.begin(), operands.end());
}

template <typename... Operands>
void Emit(Words& words, Op opcode, Operands... operands) {
  EmitAll(words, opcode, {static_cast<uint32_t>(operands)...});
}

class Builder {
 public:
  Builder() {
    Emit(head_, Op::OpCapability, Capability::Shader);
    Emit(head_, Op::OpCapability, Capability::Int64);
    Emit(head_, Op::OpMemoryModel, spv::AddressingModel::Logical, spv::MemoryModel::GLSL450);
    Emit(globals_, Op::OpTypeVoid, void_);
    Emit(globals_, Op::OpTypeFunction, signature_, void_);
    Emit(globals_, Op::OpTypeInt, long_, 64, 0);
    Emit(globals_, Op::OpConstant, long_, one_, 1, 0);
    Emit(globals_, Op::OpTypePointer, pointer_, spv::StorageClass::Workgroup, long_);
    Emit(globals_, Op::OpVariable, pointer_, variable_, spv::StorageClass::Workgroup);
  }

  // One that calls each of `callees`, and then stores to each of `variables`.
  Id Function(const Words& callees, const Words& variables) {
    const Id function = bound_++;
    Emit(code_, Op::OpFunction, void_, function, 0, signature_);
    Emit(code_, Op::OpLabel, bound_++);
    for (const Id callee : callees) Emit(code_, Op::OpFunctionCall, void_, bound_++, callee);
    for (const Id variable : variables) Emit(code_, Op::OpStore, variable, one_);
    Emit(code_, Op::OpReturn);
    Emit(code_, Op::OpFunctionEnd);
    return function;
  }

  Id Padded(const Words& callees, size_t stores) {
    return Function(callees, Words(stores, variable_));
  }

  void EntryPoint(Id function) {
    std::array<uint32_t, 2> name{};
    const std::string digits = absl::StrCat(absl::Dec(function, absl::kZeroPad7));
    std::memcpy(name.data(), digits.data(), digits.size());
    Emit(head_, Op::OpEntryPoint, spv::ExecutionModel::GLCompute, function, name[0], name[1]);
    Emit(modes_, Op::OpExecutionMode, function, spv::ExecutionMode::LocalSize, 1, 1, 1);
  }

  // A variable of a new struct type.
  Id Variable() {
    const Id type = bound_++;
    const Id pointer = bound_++;
    Words operands(kStructWords, long_);
    operands.front() = type;
    EmitAll(globals_, Op::OpTypeStruct, operands);
    Emit(globals_, Op::OpTypePointer, pointer, spv::StorageClass::Workgroup, type);
    Emit(globals_, Op::OpVariable, pointer, bound_, spv::StorageClass::Workgroup);
    return bound_++;
  }

  std::string Bytes() const {
    const Words header = {spv::MagicNumber, kNewerVersion, 0, bound_, 0};
    std::string bytes;
    for (const Words* section : {&header, &head_, &modes_, &globals_, &code_})
      bytes.append(reinterpret_cast<const char*>(section->data()),
                   std::span(*section).size_bytes());
    return bytes;
  }

 private:
  Id bound_ = 1;
  Id void_ = bound_++, signature_ = bound_++, long_ = bound_++, one_ = bound_++;
  Id pointer_ = bound_++, variable_ = bound_++;
  Words head_, modes_, globals_, code_;
};

}  // namespace

std::vector<Shape> MakeShapes(size_t bytes) {
  Builder wide;
  Builder many;
  Builder deep;
  Builder typed;
  Words callees;
  Words variables;
  const Id helper = many.Padded({}, 1);
  Id outermost = deep.Padded({}, 1);
  for (size_t i = 0; i < bytes / kUnitBytes; ++i) {
    callees.push_back(wide.Padded({}, 9));
    many.EntryPoint(many.Padded({helper}, 5));
    outermost = deep.Padded({outermost}, 9);
    variables.push_back(typed.Variable());
  }
  wide.EntryPoint(wide.Function(callees, {}));
  deep.EntryPoint(outermost);
  typed.EntryPoint(typed.Function({}, variables));
  return {{"many functions", wide.Bytes()},
          {"many entry points", many.Bytes()},
          {"a deep call graph", deep.Bytes()},
          {"many types", typed.Bytes()}};
}

}  // namespace spvfit
