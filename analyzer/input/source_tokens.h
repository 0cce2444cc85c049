// Reads as much of C, C++ and Rust as it takes to find lists of numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace spvfit {

// Splits text into words, literals and single marks, passing over space and comments.
class SourceTokens {
 public:
  explicit SourceTokens(std::string_view text) : rest_(text) {}

  // A view of the text; empty at the end.
  std::string_view Next();

 private:
  void SkipSpaceAndComments();
  // The length of the string or character literal that comes next, or zero.
  size_t LiteralLength();
  // The position after `closer`, or zero if there is none.
  size_t Past(std::string_view closer, size_t from, bool& is_absent) const;

  std::string_view rest_;
  // Once a search has run to the end of the text, none is made again, which keeps the time linear.
  bool no_comment_closes_ = false;
  bool no_raw_string_closes_ = false;
};

// The value of an integer literal, with any digit separators and type suffix, or of '\xNN'.
std::optional<int64_t> NumberIn(std::string_view token);

}  // namespace spvfit
