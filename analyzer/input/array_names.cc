#include "analyzer/input/array_names.h"

#include <algorithm>
#include <initializer_list>

#include "absl/strings/ascii.h"
#include "analyzer/input/source_tokens.h"

namespace spvfit {
namespace {

bool IsOneOf(std::string_view token, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, token) != words.end();
}

// Follows text token by token, and knows what the statement so far declares.
class Declarations {
 public:
  explicit Declarations(std::string_view text) : text_(text) {}

  std::string_view name() const { return macro_.empty() ? statement_.name : macro_; }

  void Take(std::string_view token) {
    const size_t at = token.data() - text_.data();
    const std::string_view after = text_.substr(at + token.size());
    if (at < directive_end_) {
      if (previous_ == "define") macro_ = token;
    } else if (token == "#" && !after.starts_with('[') && !after.starts_with('!')) {
      StartDirective(at);
    } else {
      macro_ = {};
      TakeCode(token, after);
    }
    previous_ = token;
  }

 private:
  struct Statement {
    std::string_view name;
    // The name follows a word with which Rust starts a declaration.
    bool follows_keyword = false;
    // Later words are the name's type, its attributes or its value.
    bool is_named = false;
    bool has_value = false;
    // How many brackets are open. Braces count only within a value.
    size_t depth = 0;
  };

  void StartDirective(size_t at) {
    macro_ = {};
    // What lies under `#if 0` need not be code.
    if (!statement_.has_value || !IsOneOf(previous_, {"=", "{", ","})) statement_ = {};
    do {
      directive_end_ = std::min(text_.find('\n', std::max(at, directive_end_) + 1), text_.size());
    } while (directive_end_ < text_.size() &&
             (text_[directive_end_ - 1] == '\\' || text_.substr(directive_end_ - 2, 2) == "\\\r"));
  }

  void TakeCode(std::string_view token, std::string_view after) {
    Statement& it = statement_;
    if (token == "(" || token == "[" || (token == "{" && it.has_value)) {
      it.is_named |= token == "[" && previous_ == it.name && !after.starts_with('[');
      ++it.depth;
    } else if (it.depth > 0) {
      if (IsOneOf(token, {")", "]", "}"}) && --it.depth == 0 && token == "}") it = {};
    } else if (IsOneOf(token, {";", "}", "return"})) {
      it = {};
    } else if (token == "=") {
      it.is_named = it.has_value = true;
    } else if (token == ":") {
      it.is_named |= it.follows_keyword && previous_ == it.name && !after.starts_with(':');
    } else if (!it.is_named && (absl::ascii_isalpha(token[0]) || token[0] == '_') &&
               !IsOneOf(token, {"__attribute__", "alignas"})) {
      it.name = token;
      it.follows_keyword = IsOneOf(previous_, {"const", "static", "let", "mut"});
    }
  }

  std::string_view text_;
  std::string_view previous_;
  Statement statement_;
  size_t directive_end_ = 0;
  // What the directive defines, while the tokens are within it.
  std::string_view macro_;
};

}  // namespace

std::vector<std::string_view> NamesOfArrays(std::string_view text, const Parts& parts) {
  std::vector<std::string_view> names;
  names.reserve(parts.size());
  SourceTokens tokens(text);
  Declarations declarations(text);
  std::string_view token = text.substr(0, 0);
  for (const std::string_view part : parts) {
    while (token.data() < part.data() && !(token = tokens.Next()).empty()) declarations.Take(token);
    names.push_back(declarations.name());
  }
  return names;
}

}  // namespace spvfit
