#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "analyzer/grammar/grammar.h"
#include "analyzer/values/site.h"

namespace spvfit {

// A view of one instruction's words. Reading past its end gives zero, and zero is no id, so a pass
// that meets an ill-typed module gets null instructions instead of undefined behaviour.
// Instructions of one module compare in the module's order.
class Instruction {
 public:
  // The null instruction: an OpNop of no words.
  constexpr Instruction() = default;
  explicit constexpr Instruction(const uint32_t* words) : words_(words) {}

  explicit operator bool() const { return size() != 0; }
  friend auto operator<=>(Instruction, Instruction) = default;

  Op opcode() const { return static_cast<Op>(*words_ & spv::OpCodeMask); }
  bool is(Op op) const { return opcode() == op; }
  // An opcode that is newer than the grammar gets OpNop's entry.
  const OpcodeInfo& info() const {
    const OpcodeInfo* found = FindOpcode(opcode());
    return found != nullptr ? *found : AllOpcodes().front();
  }

  uint32_t size() const { return *words_ >> spv::WordCountShift; }
  std::span<const uint32_t> words() const { return {words_, size()}; }
  uint32_t word(size_t index) const { return index < size() ? words_[index] : 0; }

  Id type_id() const { return info().has_type ? word(1) : 0; }
  Id result_id() const { return info().has_result ? word(info().first_arg() - 1) : 0; }

  // Arguments are the words after the opcode, the result type and the result id.
  std::span<const uint32_t> args(size_t from = 0) const {
    return words().subspan(std::min<size_t>(info().first_arg() + from, size()));
  }
  template <typename T = uint32_t>
  T arg(size_t index) const {
    return static_cast<T>(word(info().first_arg() + index));
  }
  std::string_view string_arg(size_t index) const { return StringAt(args(index)); }

  // The literal string at the start of `words`; all the words if there is no terminator.
  static std::string_view StringAt(std::span<const uint32_t> words) {
    static_assert(std::endian::native == std::endian::little, "strings are viewed in place");
    const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size_bytes());
    return bytes.substr(0, bytes.find('\0'));
  }
  static size_t WordsIn(std::string_view text) { return (text.size() / sizeof(uint32_t)) + 1; }

 private:
  static constexpr uint32_t kNull = 0;

  const uint32_t* words_ = &kNull;
};

}  // namespace spvfit
