#include <algorithm>
#include <charconv>
#include <cstring>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "analyzer/input/parts.h"
#include "analyzer/module/loader.h"

namespace spvfit {
namespace {

// Splits source text into words and single marks, passing over space and comments.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) {}

  // Empty at the end.
  std::string_view Next() {
    for (rest_ = absl::StripLeadingAsciiWhitespace(rest_);
         rest_.starts_with("//") || rest_.starts_with("/*");) {
      const std::string_view closer = rest_[1] == '/' ? "\n" : "*/";
      const size_t end = rest_.find(closer, 2);
      rest_ = absl::StripLeadingAsciiWhitespace(
          rest_.substr(end == std::string_view::npos ? rest_.size() : end + closer.size()));
    }
    const auto in_word = [](char c) {
      return absl::ascii_isalnum(c) || c == '_' || c == '\'' || c == '-';
    };
    const size_t length = std::ranges::find_if_not(rest_, in_word) - rest_.begin();
    const std::string_view token = rest_.substr(0, std::max<size_t>(length, 1));
    rest_.remove_prefix(token.size());
    return token;
  }

 private:
  std::string_view rest_;
};

// An integer literal of C or Rust, with any digit separators and type suffix.
std::optional<int64_t> NumberIn(std::string_view token) {
  const bool negative = absl::ConsumePrefix(&token, "-");
  if (token.empty() || !absl::ascii_isdigit(token[0])) return std::nullopt;
  std::string digits = absl::AsciiStrToLower(token.substr(0, token.find_first_of("uUlLi")));
  std::erase_if(digits, [](char c) { return c == '_' || c == '\''; });
  const bool hexadecimal = digits.starts_with("0x");
  int64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] =
      std::from_chars(digits.data() + (hexadecimal ? 2 : 0), end, value, hexadecimal ? 16 : 10);
  return error == std::errc() && stop == end ? std::optional(negative ? -value : value)
                                             : std::nullopt;
}

// Whether the magic number is the first element, or the first four.
std::optional<size_t> ElementSize(std::span<const int64_t> numbers) {
  const auto word = static_cast<uint32_t>(numbers.empty() ? 0 : numbers[0]);
  if (HasMagicNumber({reinterpret_cast<const char*>(&word), sizeof word})) return sizeof word;
  const std::string bytes(numbers.begin(), numbers.begin() + std::min(numbers.size(), sizeof word));
  return HasMagicNumber(bytes) ? std::optional<size_t>(1) : std::nullopt;
}

}  // namespace

Parts FindArrays(std::string_view text) {
  Parts parts;
  Tokens tokens(text);
  for (std::string_view token = tokens.Next(); !token.empty();) {
    std::vector<int64_t> leading;
    std::string_view list = token;
    for (bool continues = true; continues && NumberIn(token);) {
      if (leading.size() < sizeof(uint32_t)) leading.push_back(NumberIn(token).value_or(0));
      list = {list.begin(), token.end()};
      token = tokens.Next();
      continues = token == ",";
      if (continues) token = tokens.Next();
    }
    // A lone magic number is a constant, not a module.
    if (leading.size() > 1 && ElementSize(leading)) parts.push_back(list);
    if (leading.empty()) token = tokens.Next();
  }
  return parts;
}

std::optional<std::string> DecodeArray(std::string_view list) {
  std::vector<int64_t> numbers;
  Tokens tokens(list);
  for (std::string_view token = tokens.Next(); !token.empty(); token = tokens.Next()) {
    if (const auto number = NumberIn(token)) numbers.push_back(*number);
  }
  const size_t size = ElementSize(numbers).value_or(1);
  const int64_t range = int64_t{1} << (8 * size);
  std::string bytes;
  for (const int64_t number : numbers) {
    if (number >= range || number < -range / 2) return std::nullopt;
    bytes.append(reinterpret_cast<const char*>(&number), size);
  }
  return bytes;
}

}  // namespace spvfit
