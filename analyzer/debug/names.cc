#include "analyzer/debug/names.h"

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "analyzer/query/types.h"
#include "analyzer/spirv_tools/spirv_tools.h"

namespace spvfit {
namespace {

std::string ScalarName(Instruction type) {
  if (type.is(Op::OpTypeBool)) return "bool";
  if (IsBFloat16(type)) return "bfloat16";
  const std::string_view sign = IsSigned(type) ? "int" : "uint";
  return absl::StrCat(IsFloat(type) ? "float" : sign,
                      WidthOf(type) == 32 ? "" : absl::StrCat(WidthOf(type)));
}

bool IsScalar(Instruction type) { return WidthOf(type) != 0 || type.is(Op::OpTypeBool); }

// As "float", "floatx4" or "floatx4x4".
bool IsSpeltByItsScalar(const Module& module, Instruction type) {
  return IsScalar(type) || ((type.is(Op::OpTypeVector) || type.is(Op::OpTypeMatrix)) &&
                            IsScalar(ScalarOf(module, type)));
}

}  // namespace

DebugNames::DebugNames(const Module& module) : module_(module) {
  for (const Instruction it : module.All(Op::OpName))
    names_[{it.arg(0), Decorations::kWhole}] = it.string_arg(1);
  for (const Instruction it : module.All(Op::OpMemberName))
    names_[{it.arg(0), it.arg(1)}] = it.string_arg(2);
}

std::string_view DebugNames::Find(Id id) const {
  const auto found = names_.find({id, Decorations::kWhole});
  return found != names_.end() ? found->second : "";
}

std::string DebugNames::Of(Id id) const {
  std::string_view name = Find(id);
  if (name.empty() && IsVariable(module_.Def(id)))
    name = Find(WithoutArrays(module_, DataTypeOf(module_, module_.Def(id))).result_id());
  // glslang appends a function's parameter types.
  if (module_.Def(id).is(Op::OpFunction)) name = name.substr(0, name.find('('));
  return name.empty() ? absl::StrCat("%", id) : std::string(name);
}

std::string DebugNames::OfMember(Id structure, uint32_t member) const {
  const auto found = names_.find({structure, member});
  return found != names_.end() && !found->second.empty() ? std::string(found->second)
                                                         : absl::StrCat("member ", member);
}

std::string DebugNames::OfElement(Instruction type) const {
  const Instruction scalar = ScalarOf(module_, type);
  if (!IsSpeltByItsScalar(module_, type)) {
    const std::string_view name = Find(type.result_id());
    if (!name.empty()) return std::string(name);
    return absl::StrCat(absl::StripPrefix(NameOf(type.opcode()), "OpType"),
                        scalar != type && IsScalar(scalar) ? "<" + ScalarName(scalar) + ">" : "");
  }
  if (type.is(Op::OpTypeVector)) return absl::StrCat(ScalarName(scalar), "x", ComponentCount(type));
  if (type.is(Op::OpTypeMatrix))
    return absl::StrCat(ScalarName(scalar), "x", type.arg(1), "x",
                        ComponentCount(module_.Def(type.arg(0))));
  return ScalarName(scalar);
}

std::string DebugNames::OfType(Instruction type, const Constants& constants) const {
  std::string lengths;
  for (; IsArray(type); type = module_.Def(type.arg(0))) {
    const Scalar length = constants.Value(type.arg(1));
    const std::string_view unsized = type.is(Op::OpTypeRuntimeArray) ? "" : "?";
    absl::StrAppend(&lengths, "[", length ? absl::StrCat(*length) : unsized, "]");
  }
  return OfElement(type) + lengths;
}

std::string DebugNames::Label(Id id) const {
  const Instruction it = module_.Def(id);
  if (IsSpeltByItsScalar(module_, it)) return "%" + OfElement(it);
  return Find(id).empty() ? absl::StrCat("%", id) : absl::StrCat("%", Find(id));
}

std::string DebugNames::OfInputs(std::span<const Id> ids, const Constants& constants) const {
  return absl::StrJoin(constants.InputsOf(ids), "; ", [&](std::string* out, Instruction constant) {
    const Id id = constant.result_id();
    const Instruction type = module_.ResultType(constant);
    const uint64_t bits = constants.Value(id).value_or(0);
    const uint32_t spec_id = module_.decorations().Find(id, spv::Decoration::SpecId).value_or(0);
    absl::StrAppend(
        out, Find(id).empty() ? absl::StrCat("constant ", spec_id) : Find(id), " = ",
        IsSigned(type) ? absl::StrCat(SignExtend(bits, WidthOf(type))) : absl::StrCat(bits),
        constants.IsOverridden(constant) ? "" : ", its default");
  });
}

std::string DebugNames::Quote(Instruction it) const {
  // Disassembling a whole module takes as long as validating it, so build a small module of only
  // the definitions that this instruction's operands depend on.
  std::vector<uint32_t> words(module_.words().begin(), module_.words().begin() + kHeaderWords);
  const Instruction import =
      it.is(Op::OpExtInst) ? module_.ImportOf(it).instruction : Instruction();
  const Instruction number_type =
      it.is(Op::OpConstant) || it.is(Op::OpSpecConstant) ? module_.ResultType(it) : Instruction();
  for (const Instruction part : {import, number_type, it})
    words.insert(words.end(), part.words().begin(), part.words().end());
  const std::string text = Disassemble(words);
  const std::vector<std::string_view> lines = absl::StrSplit(text, '\n', absl::SkipEmpty());
  if (lines.empty()) return std::string(NameOf(it.opcode()));

  std::string quoted;
  for (const std::string_view word :
       absl::StrSplit(lines[import || number_type ? lines.size() - 1 : 0], ' ')) {
    Id id = 0;
    absl::StrAppend(
        &quoted, quoted.empty() ? "" : " ",
        word.starts_with('%') && absl::SimpleAtoi(word.substr(1), &id) ? Label(id) : word);
  }
  return quoted;
}

}  // namespace spvfit
