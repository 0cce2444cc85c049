#include "analyzer/input/assembly_text.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"

namespace spvfit {
namespace {

// Splits text into words as SPIRV-Tools does (its docs/syntax.md).
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  size_t line() const { return line_; }

  // Empty at the end.
  std::string_view Next() {
    while (at_ < text_.size() && EndsWord(text_[at_])) {
      at_ = text_[at_] == ';' ? std::min(text_.find('\n', at_), text_.size()) : at_ + 1;
    }
    line_ += std::count(text_.begin() + counted_, text_.begin() + at_, '\n');
    const size_t start = counted_ = at_;
    for (bool quoted = false; at_ < text_.size() && (quoted || !EndsWord(text_[at_])); ++at_) {
      if (text_[at_] == '"') quoted = !quoted;
      if (text_[at_] == '\\' && at_ + 1 < text_.size()) ++at_;
    }
    return text_.substr(start, at_ - start);
  }

 private:
  static bool EndsWord(char c) { return c == ';' || absl::ascii_isspace(c); }

  std::string_view text_;
  size_t at_ = 0;
  size_t counted_ = 0;
  size_t line_ = 1;
};

bool IsOpcode(std::string_view word) {
  return word.size() > 2 && word.starts_with("Op") && absl::ascii_isupper(word[2]);
}

}  // namespace

std::vector<Statement> SplitStatements(std::string_view text) {
  std::vector<Statement> statements;
  Lexer lexer(text);
  std::string_view previous;
  for (std::string_view word = lexer.Next(); !word.empty();) {
    const size_t line = lexer.line();
    const std::string_view next = lexer.Next();
    if (next == "=" || (IsOpcode(word) && previous != "=")) {
      statements.push_back({word, next == "=" ? word : std::string_view(), line});
    } else if (!statements.empty()) {
      statements.back().text = {statements.back().text.begin(), word.end()};
    }
    previous = std::exchange(word, next);
  }
  return statements;
}

bool StartsAsAssembly(std::string_view text) {
  const std::string_view word = Lexer(text).Next();
  return IsOpcode(word) || word.starts_with('%') || word.starts_with('!');
}

std::optional<std::string_view> FindVersionComment(std::string_view text) {
  for (std::string_view line : absl::StrSplit(text, '\n', absl::SkipWhitespace())) {
    line = absl::StripAsciiWhitespace(line);
    if (!absl::ConsumePrefix(&line, ";")) break;
    line = absl::StripLeadingAsciiWhitespace(line);
    if (!absl::ConsumePrefix(&line, "Version:")) continue;
    line = absl::StripLeadingAsciiWhitespace(line);
    return line.substr(0, line.find_first_of(" \t;"));
  }
  return std::nullopt;
}

std::string_view LineAround(std::string_view text, std::string_view part) {
  const size_t at = part.data() - text.data();
  const size_t begin = text.substr(0, at).rfind('\n') + 1;
  return text.substr(begin, text.find_first_of("\r\n", at) - begin);
}

}  // namespace spvfit
