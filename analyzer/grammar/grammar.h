// What SPIRV-Headers' grammar files say, as tables that generate.cc writes at build time.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "analyzer/grammar/enums.h"
#include "analyzer/grammar/requirement.h"

namespace spvfit {

enum class Quantifier : uint8_t { kOne, kOptional, kAny };
enum class Category : uint8_t { kId, kLiteral, kValueEnum, kBitEnum, kComposite };

struct OperandSpec {
  OperandKind kind;
  Quantifier quantifier;
  // The enumeration of the constant that an id operand names, such as Scope.
  OperandKind constant_kind;
};

// An opcode, an enumerant or an extended instruction. It holds indices in place of pointers, so
// that starting the program touches no page of the tables.
struct Token {
  uint32_t value;
  uint32_t name_start;
  uint8_t name_size;
  uint8_t operand_count;
  uint16_t first_operand;
  uint16_t requirement_index;

  std::string_view name() const;
  std::span<const OperandSpec> operands() const;
  // If the token is a capability, `capabilities` lists the capabilities that it implies.
  const Requirement& requirement() const;
  bool requires_anything() const { return requirement_index != 0; }
};

// Most instructions are only ids followed by literals, and so need no decoding. An instruction has
// this plain shape if its word count is in the range given here.
struct PlainShape {
  uint16_t min_words;
  uint16_t max_words;
  // The word at which the literals start.
  uint16_t ids_end;
  bool ends_in_string;

  bool Covers(std::span<const uint32_t> words) const {
    return words.size() >= min_words && words.size() <= max_words &&
           (!ends_in_string || words.back() >> 24 == 0);
  }
};

struct OpcodeInfo {
  Token token;
  OpcodeClass opcode_class;
  bool has_type;
  bool has_result;
  bool declares_type;
  bool declares_constant;
  // The opcode starts or ends a function, or may not appear inside a function.
  bool shapes_module;
  PlainShape plain;

  // The word after the result type and the result id.
  size_t first_arg() const {
    return 1 + static_cast<size_t>(has_type) + static_cast<size_t>(has_result);
  }
};

struct KindInfo {
  std::string_view name;
  Category category;
  std::array<OperandKind, 2> pair;
  uint16_t first_token;
  uint16_t token_count;

  std::span<const Token> enumerants() const;
};

struct ExtendedSet {
  // The grammar file's name, in lower case and without punctuation.
  std::string_view key;
  uint16_t first_token;
  uint16_t token_count;

  std::span<const Token> instructions() const;
};

struct ExtensionInfo {
  std::string_view name;
  Version absorbed_in;
  Version min_version;
  // Only the extension's name is known, so nothing can show that a module does not need it.
  bool unmodelled;
  AnyOf<Extension> dependencies[2];  // NOLINT(*-avoid-c-arrays): initialised by generated rows
};

struct CapabilityAlias {
  std::string_view name;
  Capability capability;
};

namespace tables {
// NOLINTBEGIN(*-avoid-c-arrays): their sizes are known only to the generated definitions
extern const char kNames[];
extern const Requirement kRequirements[];
extern const OperandSpec kOperands[];
extern const Token kTokens[];
extern const KindInfo kKinds[];
extern const OpcodeInfo kOpcodes[];
extern const ExtensionInfo kExtensions[];
extern const uint16_t kOpcodeIndex[];
extern const uint16_t kCapabilityIndex[];
// NOLINTEND(*-avoid-c-arrays)
}  // namespace tables

inline std::string_view Token::name() const { return {tables::kNames + name_start, name_size}; }
inline std::span<const OperandSpec> Token::operands() const {
  return {tables::kOperands + first_operand, operand_count};
}
inline const Requirement& Token::requirement() const {
  return tables::kRequirements[requirement_index];
}
inline std::span<const Token> KindInfo::enumerants() const {
  return {tables::kTokens + first_token, token_count};
}
inline std::span<const Token> ExtendedSet::instructions() const {
  return {tables::kTokens + first_token, token_count};
}

// The opcode's position in AllOpcodes(), or kOpcodeCount if the grammar lacks it.
inline size_t IndexOf(Op opcode) {
  const auto value = static_cast<size_t>(opcode);
  return value < kOpcodeLimit ? tables::kOpcodeIndex[value] : kOpcodeCount;
}

inline std::span<const OpcodeInfo> AllOpcodes() { return {tables::kOpcodes, kOpcodeCount}; }

inline const OpcodeInfo* FindOpcode(Op opcode) {
  const size_t index = IndexOf(opcode);
  return index < kOpcodeCount ? &tables::kOpcodes[index] : nullptr;
}

inline const KindInfo& InfoOf(OperandKind kind) {
  return tables::kKinds[static_cast<size_t>(kind)];
}
inline const ExtensionInfo& InfoOf(Extension extension) {
  return tables::kExtensions[static_cast<size_t>(extension)];
}

// Null if there is no such value. `tokens` is sorted by value, as all the tables are.
inline const Token* FindToken(std::span<const Token> tokens, uint32_t value) {
  // Values ascend from zero with few gaps, so most lie at or just before their own position.
  constexpr size_t kNear = 4;
  const size_t end = std::min<size_t>(tokens.size(), value + size_t{1});
  for (size_t i = end; i > 0 && i + kNear > end; --i) {
    if (tokens[i - 1].value == value) return &tokens[i - 1];
  }
  const auto found = std::ranges::lower_bound(tokens, value, {}, &Token::value);
  return found != tokens.end() && found->value == value ? &*found : nullptr;
}

template <typename Enum>
inline const Token* FindEnumerant(OperandKind kind, Enum value) {
  return FindToken(InfoOf(kind).enumerants(), static_cast<uint32_t>(value));
}

template <typename Enum>
std::string_view NameOf(OperandKind kind, Enum value) {
  const Token* token = FindEnumerant(kind, value);
  return token != nullptr ? token->name() : "unknown";
}

// Capabilities are numbered densely, in the order of their values.
inline std::span<const Token> AllCapabilities() {
  return InfoOf(OperandKind::kCapability).enumerants();
}
inline size_t IndexOf(Capability capability) {
  return tables::kCapabilityIndex[static_cast<size_t>(capability)];
}
inline const Token& TokenOf(Capability capability) {
  return AllCapabilities()[IndexOf(capability)];
}

inline std::string_view NameOf(Capability capability) { return TokenOf(capability).name(); }
inline std::string_view NameOf(Extension extension) { return InfoOf(extension).name; }
std::string_view NameOf(Op opcode);

std::span<const CapabilityAlias> CapabilityAliases();
std::optional<Extension> FindExtension(std::string_view name);

// The grammar of the set that OpExtInstImport names, or null.
const ExtendedSet* FindExtendedSet(std::string_view import_name);

}  // namespace spvfit
