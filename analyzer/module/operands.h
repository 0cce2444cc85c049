// Splits an instruction into its operands, by the grammar.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "analyzer/module/module.h"

namespace spvfit {

struct Operand {
  OperandSpec spec;
  std::span<const uint32_t> words;

  bool is_id() const { return InfoOf(spec.kind).category == Category::kId; }
  bool is_use() const { return is_id() && spec.kind != OperandKind::kIdResult; }
};

enum class DecodeFault : uint8_t {
  kNone,
  kTooShort,
  kTooLong,
  kUnterminatedString,
  kNotAnImport,
  kUnknownToken
};

struct DecodeResult {
  DecodeFault fault = DecodeFault::kNone;
  // The kind of token that was unknown, with kUnknownToken.
  std::string_view what;
  uint32_t value = 0;
};

// Calls `on_operand(Operand)` for each operand, and `on_enumerant(OperandKind, const Token&)` for
// each enumerant and set mask bit. It recurses no deeper than the grammar nests.
template <typename OnOperand, typename OnEnumerant>
class OperandDecoder {
 public:
  OperandDecoder(const Module& module, Instruction instruction, OnOperand on_operand,
                 OnEnumerant on_enumerant)
      : module_(module),
        instruction_(instruction),
        rest_(instruction.words().subspan(1)),
        on_operand_(on_operand),
        on_enumerant_(on_enumerant) {}

  // `skip_plain_ids` is for a caller that has read the leading ids itself.
  DecodeResult Decode(bool skip_plain_ids = false) {
    const OpcodeInfo* info = FindOpcode(instruction_.opcode());
    if (info == nullptr) {
      Unknown("opcode", static_cast<uint32_t>(instruction_.opcode()));
      return result_;
    }
    const size_t skipped =
        skip_plain_ids ? std::min<size_t>(std::min(info->plain.ids_end, info->plain.min_words) - 1,
                                          rest_.size())
                       : 0;
    rest_ = rest_.subspan(skipped);
    if (DecodeList(info->token.operands().subspan(skipped)) && !rest_.empty())
      Fail(DecodeFault::kTooLong);
    return result_;
  }

 private:
  bool Fail(DecodeFault fault) {
    result_.fault = fault;
    return false;
  }

  bool Unknown(std::string_view what, uint32_t value) {
    result_ = {DecodeFault::kUnknownToken, what, value};
    return false;
  }

  bool DecodeList(std::span<const OperandSpec> specs) {
    for (const OperandSpec& spec : specs) {
      if (rest_.empty() && spec.quantifier != Quantifier::kOne) continue;
      do {
        if (!DecodeOne(spec)) return false;
      } while (spec.quantifier == Quantifier::kAny && !rest_.empty());
    }
    return true;
  }

  [[gnu::always_inline]] bool Take(const OperandSpec& spec, size_t count) {
    if (count > rest_.size()) return Fail(DecodeFault::kTooShort);
    on_operand_(Operand{spec, rest_.first(count)});
    rest_ = rest_.subspan(count);
    return true;
  }

  // The common kinds are decoded in line.
  [[gnu::always_inline]] bool DecodeOne(const OperandSpec& spec) {
    if (rest_.empty()) return Fail(DecodeFault::kTooShort);
    const Category category = InfoOf(spec.kind).category;
    const uint32_t value = rest_[0];
    if (category == Category::kId) return Take(spec, 1);
    if (category == Category::kValueEnum) return Take(spec, 1) && DecodeEnumerant(spec.kind, value);
    if (category == Category::kBitEnum)
      return Take(spec, 1) && (value == 0 || DecodeMask(spec.kind, value));
    return category == Category::kLiteral ? DecodeLiteral(spec, value)
                                          : DecodePair(InfoOf(spec.kind));
  }

  bool DecodeMask(OperandKind kind, uint32_t mask) {
    for (uint32_t bits = mask; bits != 0; bits &= bits - 1) {
      if (!DecodeEnumerant(kind, bits & -bits)) return false;
    }
    return true;
  }

  bool DecodePair(const KindInfo& kind) { return DecodeList({{{kind.pair[0]}, {kind.pair[1]}}}); }

  [[gnu::always_inline]] bool DecodeEnumerant(OperandKind kind, uint32_t value) {
    const Token* token = FindEnumerant(kind, value);
    if (token == nullptr) return Unknown(InfoOf(kind).name, value);
    on_enumerant_(kind, *token);
    return token->operand_count == 0 || DecodeList(token->operands());
  }

  bool DecodeLiteral(const OperandSpec& spec, uint32_t value) {
    switch (spec.kind) {
      case OperandKind::kLiteralString: {
        const size_t count = Instruction::WordsIn(Instruction::StringAt(rest_));
        return count <= rest_.size() ? Take(spec, count) : Fail(DecodeFault::kUnterminatedString);
      }
      case OperandKind::kLiteralContextDependentNumber:
        return Take(spec, WordsInNumber(module_.ResultType(instruction_), rest_.size()));
      case OperandKind::kLiteralExtInstInteger:
        return Take(spec, 1) && DecodeExtended(value);
      case OperandKind::kLiteralSpecConstantOpInteger: {
        const OpcodeInfo* inner = FindOpcode(static_cast<Op>(value));
        if (inner == nullptr || !inner->has_type || inner->declares_constant) {
          return Unknown("OpSpecConstantOp operation", value);
        }
        return Take(spec, 1) && DecodeList(inner->token.operands().subspan(2));
      }
      default:
        // A case label is as wide as the selector (SPIR-V 3.3.17, OpSwitch).
        return Take(spec, instruction_.is(Op::OpSwitch)
                              ? WordsInNumber(module_.TypeOf(instruction_.word(1)), 1)
                              : 1);
    }
  }

  bool DecodeExtended(uint32_t number) {
    const Module::Import import = module_.ImportOf(instruction_);
    if (!import.instruction) return Fail(DecodeFault::kNotAnImport);
    // Non-semantic operands are all ids (SPV_KHR_non_semantic_info), as the core grammar assumes.
    if (import.non_semantic) return true;
    const Token* token =
        import.grammar != nullptr ? FindToken(import.grammar->instructions(), number) : nullptr;
    if (token == nullptr) return Unknown("extended instruction", number);
    return DecodeList(token->operands()) && (rest_.empty() || Fail(DecodeFault::kTooLong));
  }

  static size_t WordsInNumber(Instruction type, size_t otherwise) {
    if (!type.is(Op::OpTypeInt) && !type.is(Op::OpTypeFloat)) return otherwise;
    return std::max<size_t>(1, (type.word(2) + size_t{31}) / 32);
  }

  const Module& module_;
  Instruction instruction_;
  std::span<const uint32_t> rest_;
  OnOperand on_operand_;
  OnEnumerant on_enumerant_;
  DecodeResult result_;
};

template <typename Visit>
void ForEachOperand(const Module& module, Instruction instruction, const Visit& visit) {
  OperandDecoder(module, instruction, visit, [](OperandKind, const Token&) {}).Decode();
}

// Visits an instruction's leading ids. An instruction of plain shape has no other ids.
template <typename Visit>
[[gnu::always_inline]] inline void ForEachPlainId(std::span<const uint32_t> words,
                                                  const OpcodeInfo& info, const Visit& visit) {
  if (info.has_type) visit(words[1]);
  const size_t end = std::min<size_t>(words.size(), info.plain.ids_end);
  for (size_t i = info.first_arg(); i < end; ++i) visit(words[i]);
}

// Visits the ids that an instruction uses, its result type among them.
template <typename Visit>
void ForEachUsedId(const Module& module, Instruction instruction, const Visit& visit) {
  const OpcodeInfo& info = instruction.info();
  if (!info.plain.Covers(instruction.words())) {
    ForEachOperand(module, instruction, [&](const Operand& operand) {
      if (operand.is_use()) visit(operand.words[0]);
    });
    return;
  }
  ForEachPlainId(instruction.words(), info, visit);
}

}  // namespace spvfit
