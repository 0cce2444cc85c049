#include "rules/validate/signature_faults.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "analyzer/query/constants.h"
#include "analyzer/query/types.h"
#include "rules/validate/signatures.h"

namespace spvfit {
namespace {

using P = TypePattern;

bool HasKind(Instruction scalar, const P& pattern) {
  switch (pattern.kind) {
    case P::kInteger:
      return IsInteger(scalar);
    case P::kFloat:
      return IsFloat(scalar);
    case P::kNumber:
      return IsInteger(scalar) || IsFloat(scalar);
    case P::kBoolean:
      return scalar.is(Op::OpTypeBool);
    default:
      return IsPointer(scalar);
  }
}

bool Matches(const Module& module, const P& pattern, Instruction type, Instruction result) {
  if (pattern.kind == P::kAny) return true;
  if (pattern.kind == P::kResultType) return type == result;
  if (pattern.kind == P::kOpcode) return type.is(pattern.opcode);
  const Instruction scalar = IsVector(type) ? ScalarOf(module, type) : type;
  if (!HasKind(scalar, pattern) || (pattern.width != 0 && WidthOf(scalar) != pattern.width))
    return false;
  switch (pattern.shape) {
    case P::kScalar:
      return !IsVector(type);
    case P::kFourComponents:
      return ComponentCount(type) == 4;
    case P::kAsManyAsResult:
      return ComponentCount(type) == ComponentCount(result);
    default:
      return true;
  }
}

// A scope that a specialization decides cannot be judged.
bool IsGroupScope(const Module& module, Id id) {
  const auto value = FixedValue(module, id);
  return !value || static_cast<spv::Scope>(*value) == spv::Scope::Workgroup ||
         static_cast<spv::Scope>(*value) == spv::Scope::Subgroup;
}

bool OperandMatches(const Module& module, const P& pattern, Id operand, Instruction result) {
  if (pattern.kind == P::kGroupScope) return IsGroupScope(module, operand);
  if (pattern.kind == P::kPointerOrItsType)
    return IsPointer(module.Def(operand)) || IsPointer(module.TypeOf(operand));
  return Matches(module, pattern, module.TypeOf(operand), result);
}

std::string Describe(const P& pattern) {
  if (pattern.kind == P::kResultType) return "of the result's type";
  if (pattern.kind == P::kGroupScope) return "Workgroup or Subgroup scope";
  if (pattern.kind == P::kPointerOrItsType) return "a pointer";
  if (pattern.kind == P::kOpcode) return absl::StrCat("of an ", NameOf(pattern.opcode));
  constexpr std::array kKinds = {"", "integer", "float", "numeric", "Boolean", "pointer"};
  constexpr std::array kShapes = {" scalar", " scalar or vector", " vector of four components",
                                  " value with as many components as the result"};
  const std::string article = pattern.kind == P::kInteger ? "an " : "a ";
  return absl::StrCat(pattern.width != 0 ? absl::StrCat("a ", pattern.width, "-bit ") : article,
                      kKinds[pattern.kind], kShapes[pattern.shape]);
}

// What is wrong with an instruction; empty if nothing is.
std::string FirstMismatch(const Module& module, const Signature& signature, Instruction it,
                          std::span<const Id> operands) {
  const Instruction result = module.ResultType(it);
  if (!Matches(module, signature.result, result, result))
    return absl::StrCat("the result must be ", Describe(signature.result));
  for (size_t i = 0; i < std::min(signature.operands.size(), operands.size()); ++i) {
    const P& pattern = signature.operands[i];
    if (!OperandMatches(module, pattern, operands[i], result))
      return absl::StrCat("operand ", i + 1, " must be ", Describe(pattern));
  }
  return "";
}

}  // namespace

std::vector<SignatureFault> FindSignatureFaults(const Module& module,
                                                std::span<const Fault> known) {
  std::vector<SignatureFault> faults;
  // An unknown instruction may define an operand, whose type is then unknown too.
  if (!module.unknown_tokens().empty()) return faults;
  const auto check = [&](const Signature& signature, std::string_view name, Instruction it,
                         std::span<const Id> operands) {
    const std::string mismatch = FirstMismatch(module, signature, it, operands);
    if (mismatch.empty()) return;
    const Fault fault = {.message = absl::StrCat(name, ": ", mismatch), .site = module.SiteOf(it)};
    const auto repeats = [&](const SignatureFault& other) {
      return other.fault.message == fault.message;
    };
    if (std::ranges::count(known, fault.site, &Fault::site) == 0 &&
        std::ranges::none_of(faults, repeats))
      faults.push_back({std::string(name), fault, std::string(signature.source)});
  };
  for (const Signature& signature : AllSignatures()) {
    for (const Op opcode : signature.opcodes) {
      for (const Instruction it : module.All(opcode))
        check(signature, NameOf(opcode), it, it.args());
    }
    if (signature.extended_set.empty()) continue;
    for (const Instruction it : module.All(Op::OpExtInst)) {
      const Module::Import import = module.ImportOf(it);
      if (import.name() != signature.extended_set ||
          std::ranges::count(signature.extended_instructions, it.arg(1)) == 0)
        continue;
      check(signature, FindToken(import.grammar->instructions(), it.arg(1))->name(), it,
            it.args(2));
    }
  }
  return faults;
}

}  // namespace spvfit
