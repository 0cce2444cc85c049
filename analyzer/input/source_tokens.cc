#include "analyzer/input/source_tokens.h"

#include <algorithm>
#include <charconv>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"

namespace spvfit {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr size_t kLongestCharacter = std::string_view(R"('\xFF')").size();
constexpr size_t kLongestRawOpener = 20;

// A literal that is not closed ends with its line.
size_t QuotedLength(std::string_view text) {
  size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n')
    end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

// What closes the raw string that starts the text: C++'s R"x(...)x" or Rust's r#"..."#.
std::optional<std::string> RawStringCloser(std::string_view text) {
  text = text.substr(0, kLongestRawOpener);
  if (const size_t open = text.starts_with("R\"") ? text.find('(') : kNowhere; open != kNowhere)
    return absl::StrCat(")", text.substr(2, open - 2), "\"");
  if (const size_t open = text.starts_with("r#") ? text.find_first_not_of('#', 1) : kNowhere;
      open != kNowhere && text[open] == '"')
    return absl::StrCat("\"", text.substr(1, open - 1));
  return std::nullopt;
}

int TakeBase(std::string_view& digits) {
  if (absl::ConsumePrefix(&digits, "0x") || absl::ConsumePrefix(&digits, "\\x")) return 16;
  if (absl::ConsumePrefix(&digits, "0b")) return 2;
  return absl::ConsumePrefix(&digits, "0o") || digits.starts_with('0') ? 8 : 10;
}

}  // namespace

size_t SourceTokens::Past(std::string_view closer, size_t from, bool& is_absent) const {
  const size_t at = is_absent ? kNowhere : rest_.find(closer, from);
  is_absent = at == kNowhere;
  return is_absent ? 0 : at + closer.size();
}

void SourceTokens::SkipSpaceAndComments() {
  for (size_t skipped = 1; skipped != 0; rest_.remove_prefix(skipped)) {
    rest_ = absl::StripLeadingAsciiWhitespace(rest_);
    if (rest_.starts_with("//")) {
      skipped = std::min(rest_.find_first_of("\r\n"), rest_.size());
    } else if (rest_.starts_with("/*")) {
      skipped = Past("*/", 2, no_comment_closes_);
    } else {
      const bool continues_line =
          rest_.size() > 1 && rest_[0] == '\\' && absl::ascii_isspace(rest_[1]);
      skipped = continues_line ? 1 : 0;
    }
  }
}

size_t SourceTokens::LiteralLength() {
  if (rest_.starts_with('"')) return QuotedLength(rest_);
  if (rest_.starts_with('\'')) {
    // An apostrophe also starts a lifetime in Rust.
    const size_t length = QuotedLength(rest_.substr(0, kLongestCharacter));
    return rest_[length - 1] == '\'' ? length : 0;
  }
  const std::optional<std::string> closer = RawStringCloser(rest_);
  return closer ? Past(*closer, closer->size() + 1, no_raw_string_closes_) : 0;
}

std::string_view SourceTokens::Next() {
  SkipSpaceAndComments();
  size_t length = LiteralLength();
  if (length == 0) {
    const auto in_word = [](char c) {
      return absl::ascii_isalnum(c) || c == '_' || c == '\'' || c == '-';
    };
    length = std::ranges::find_if_not(rest_, in_word) - rest_.begin();
  }
  const std::string_view token = rest_.substr(0, std::max<size_t>(length, 1));
  rest_.remove_prefix(token.size());
  return token;
}

std::optional<int64_t> NumberIn(std::string_view token) {
  const bool negative = absl::ConsumePrefix(&token, "-");
  if (token.empty() || (!absl::ascii_isdigit(token[0]) && !token.starts_with(R"('\x)")))
    return std::nullopt;
  std::string text = absl::AsciiStrToLower(token.substr(0, token.find_first_of("uUlLi")));
  std::erase_if(text, [](char c) { return c == '_' || c == '\''; });
  std::string_view digits = text;
  const int base = TakeBase(digits);
  int64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value, base);
  if (error != std::errc() || stop != end || value < 0) return std::nullopt;
  return negative ? -value : value;
}

}  // namespace spvfit
