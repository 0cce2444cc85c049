// The tokens of MLIR's text (its Language Reference, "Notation"), as far as attributes need them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace spvfit::mlir {

struct Lexeme {
  enum Kind : uint8_t {
    kEnd,
    kWord,
    kNumber,
    // With its quotes.
    kString,
    kOpenString,
    // A name with its `#`, `!`, `%`, `^` or `@`.
    kName,
    // Any other character.
    kMark
  };

  Kind kind = kEnd;
  std::string_view text;

  bool IsName(char sigil) const { return kind == kName && text.front() == sigil; }
};

// A position in a text, which is cheap to copy.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : rest_(text) { Take(); }

  const Lexeme& next() const { return next_; }
  // Whether `next()` is followed at once, with no space, by a character.
  bool Touches(char c) const { return rest_.starts_with(c); }

  Lexeme Take();
  // Takes the next token only if it is `text`.
  bool TakeIf(std::string_view text);

 private:
  void SkipSpace();

  // All that follows `next_`.
  std::string_view rest_;
  Lexeme next_;
};

}  // namespace spvfit::mlir
