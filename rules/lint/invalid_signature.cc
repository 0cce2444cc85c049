#include <algorithm>

#include "absl/strings/str_cat.h"
#include "analyzer/query/types.h"
#include "rules/lint/rule.h"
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
std::string FirstFault(const Module& module, const Signature& signature, Instruction it,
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

void Check(const ModuleFacts& facts, Findings& findings) {
  const Module& module = facts.analysis.module;
  // An unknown instruction may define an operand, whose type is then unknown too.
  if (!module.unknown_tokens().empty()) return;
  const auto check = [&](const Signature& signature, std::string_view name, Instruction it,
                         std::span<const Id> operands) {
    if (facts.validation.breach && facts.validation.breach->site == it) return;
    const std::string fault = FirstFault(module, signature, it, operands);
    if (fault.empty()) return;
    Finding finding{.message = absl::StrCat(name, ": ", fault),
                    .subject = std::string(name),
                    .site = it,
                    .notes = {absl::StrCat("see ", signature.source)}};
    if (std::ranges::find(findings, finding.message, &Finding::message) == findings.end())
      findings.push_back(std::move(finding));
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
}

}  // namespace

const Rule rules::kInvalidSignature = {
    .name = "invalid-signature",
    .summary = "An instruction has a result, an operand or a scope of the wrong kind.",
    .explanation = R"(
SPIRV-Tools checks no types for some 300 opcodes, most of them from extensions, and passes
nonsense that a driver may crash on. spvfit checks the common families against their
specifications: group and subgroup operations, bfloat16 and TF32 conversions, device-side
events, and several vendor extensions.

The module is invalid, which points to a fault in the compiler that wrote it.
)",
    .check_module = Check,
};

}  // namespace spvfit
