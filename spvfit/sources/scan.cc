#include "spvfit/sources/scan.h"

#include <algorithm>
#include <cstddef>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"

namespace spvfit {
namespace {

bool IsInWord(char it) { return absl::ascii_isalnum(it) || it == '_'; }

}  // namespace

std::vector<std::string> LinesOfCode(std::string_view text) {
  std::vector<std::string> lines(1);
  while (!text.empty()) {
    size_t length = 1;
    if (text.starts_with("//")) {
      length = text.find_first_of("\r\n");
    } else if (text.starts_with("/*")) {
      length = std::min(text.find("*/", 2), text.size()) + 2;
      lines.back() += ' ';
      lines.resize(lines.size() + std::ranges::count(text.substr(0, length), '\n'));
    } else if (text.front() == '\n' || text.front() == '\r') {
      lines.emplace_back();
    } else {
      lines.back() += text.front();
    }
    text.remove_prefix(std::min(length, text.size()));
  }
  return lines;
}

std::vector<std::string_view> WordsOf(std::string_view line) {
  std::vector<std::string_view> words;
  while (!line.empty()) {
    const size_t length = std::ranges::find_if_not(line, IsInWord) - line.begin();
    if (length != 0) words.push_back(line.substr(0, length));
    line.remove_prefix(std::max<size_t>(length, 1));
  }
  return words;
}

std::string_view DirectiveOf(std::string_view line) {
  line = absl::StripLeadingAsciiWhitespace(line);
  if (!line.starts_with('#')) return "";
  line = absl::StripLeadingAsciiWhitespace(line.substr(1));
  return line.substr(0, std::ranges::find_if_not(line, IsInWord) - line.begin());
}

bool HasDirective(std::string_view text, std::string_view name) {
  return absl::StrContains(text, name) &&
         std::ranges::any_of(LinesOfCode(text),
                             [&](const std::string& it) { return DirectiveOf(it) == name; });
}

bool DefinesMain(std::string_view text) {
  std::string_view previous;
  for (const std::string& line : LinesOfCode(text)) {
    for (const std::string_view word : WordsOf(line)) {
      if (previous == "void" && word == "main") return true;
      previous = word;
    }
  }
  return false;
}

}  // namespace spvfit
