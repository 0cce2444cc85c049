#include "profiles/mlir/lexer.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"

namespace spvfit::mlir {
namespace {

bool IsInWord(char c) { return absl::ascii_isalnum(c) || c == '_' || c == '$' || c == '.'; }
bool IsInName(char c) { return IsInWord(c) || c == '-'; }

template <typename Predicate>
Lexeme Run(Lexeme::Kind kind, std::string_view text, size_t from, Predicate belongs) {
  while (from < text.size() && belongs(text[from])) ++from;
  return {kind, text.substr(0, from)};
}

// `quote` is where the string opens.
Lexeme Quoted(Lexeme::Kind kind, std::string_view text, size_t quote) {
  for (size_t i = quote + 1; i < text.size() && text[i] != '\n'; ++i) {
    if (text[i] == '"') return {kind, text.substr(0, i + 1)};
    if (text[i] == '\\') ++i;
  }
  return {Lexeme::kOpenString, text.substr(0, quote + 1)};
}

Lexeme FirstOf(std::string_view text) {
  if (text.empty()) return {Lexeme::kEnd, text};
  const char first = text.front();
  if (absl::ascii_isalpha(first) || first == '_') return Run(Lexeme::kWord, text, 1, IsInWord);
  if (absl::ascii_isdigit(first)) return Run(Lexeme::kNumber, text, 1, IsInWord);
  if (first == '"') return Quoted(Lexeme::kString, text, 0);
  if (text.starts_with("@\"")) return Quoted(Lexeme::kName, text, 1);
  if (absl::StrContains("#!%^@", first) && text.size() > 1 && IsInName(text[1]))
    return Run(Lexeme::kName, text, 1, IsInName);
  return {Lexeme::kMark, text.substr(0, 1)};
}

}  // namespace

void Lexer::SkipSpace() {
  for (;;) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    if (!rest_.starts_with("//")) return;
    rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
  }
}

Lexeme Lexer::Take() {
  SkipSpace();
  const Lexeme following = FirstOf(rest_);
  rest_.remove_prefix(following.text.size());
  return std::exchange(next_, following);
}

bool Lexer::TakeIf(std::string_view text) {
  if (next_.text != text) return false;
  Take();
  return true;
}

}  // namespace spvfit::mlir
