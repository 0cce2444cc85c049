#include "support/text/columns.h"

#include <algorithm>
#include <cstdint>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr std::string_view kEllipsis = "...";
// How much longer Printable() makes a line that starts with "::".
constexpr size_t kEscapeColumns = 3;

// A character's columns go to its first byte.
size_t ColumnsOf(char c) {
  constexpr uint8_t kFirstOfU3000 = 0xE3;
  const auto byte = static_cast<uint8_t>(c);
  if ((byte & 0xC0) == 0x80) return 0;
  return byte >= kFirstOfU3000 ? 2 : 1;
}

// The most whole characters that fit.
std::string_view StartOf(std::string_view text, size_t width) {
  size_t size = 0;
  for (size_t used = 0; size < text.size() && (used += ColumnsOf(text[size])) <= width;) ++size;
  return text.substr(0, size);
}

std::string_view FirstLine(std::string_view text, size_t width, size_t next_width) {
  const std::string_view most = StartOf(text, width);
  if (most.size() == text.size()) return most;
  const size_t space = text.substr(0, most.size() + 1).rfind(' ');
  if (space != std::string_view::npos) return text.substr(0, space);
  if (width >= next_width) return most;
  const std::string_view word = text.substr(0, text.find(' '));
  return StartOf(word, next_width) == word ? "" : most;
}

}  // namespace

size_t Columns(std::string_view text) {
  size_t columns = 0;
  for (const char c : text) columns += ColumnsOf(c);
  return columns;
}

std::string Padded(std::string_view text, size_t width) {
  return absl::StrCat(text, std::string(width - std::min(width, Columns(text)), ' '));
}

std::string KeepingStart(std::string_view text, size_t width) {
  if (Columns(text) <= width) return std::string(text);
  return absl::StrCat(StartOf(text, width - std::min(width, kEllipsis.size())), kEllipsis);
}

std::string KeepingEnd(std::string_view text, size_t width) {
  size_t columns = Columns(text);
  if (columns <= width) return std::string(text);
  while (!text.empty() && (columns + kEllipsis.size() > width || ColumnsOf(text.front()) == 0)) {
    columns -= ColumnsOf(text.front());
    text.remove_prefix(1);
  }
  return absl::StrCat(kEllipsis, text);
}

std::vector<std::string> Wrap(std::string_view text, size_t first_width, size_t width) {
  // Any less, and a line might hold no character.
  width = std::max(width, kEscapeColumns + 2);
  std::string_view line = FirstLine(text, first_width, width);
  std::vector<std::string> lines = {std::string(absl::StripTrailingAsciiWhitespace(line))};
  while (!(text = absl::StripLeadingAsciiWhitespace(text.substr(line.size()))).empty()) {
    line = FirstLine(text, width, 0);
    // A break may bring a CI service's command to the start of a line.
    if (Printable(line) != line) line = FirstLine(text, width - kEscapeColumns, 0);
    lines.push_back(Printable(absl::StripTrailingAsciiWhitespace(line)));
  }
  return lines;
}

}  // namespace spvfit
