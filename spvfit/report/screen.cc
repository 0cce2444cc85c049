#include "spvfit/report/screen.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "absl/strings/str_cat.h"
#include "support/text/columns.h"

namespace spvfit {
namespace {

constexpr size_t kFileWidth = 100;
// The longest "SEVERITY[RULE]: " must fit.
constexpr size_t kLeastWidth = 40;

}  // namespace

Screen::Screen(const WriteOptions& options) : color_(options.color) {
  if (options.width) terminal_width_ = std::max(*options.width, kLeastWidth);
}

std::string Screen::Bold(std::string_view text) const { return With("1", text); }
std::string Screen::Margin(std::string_view text) const { return With("1;34", text); }

std::string Screen::As(Severity severity, std::string_view text) const {
  return With(std::array{"1;31", "1;33", "1;36"}[static_cast<size_t>(severity)], text);
}

std::string Screen::As(Verdict verdict, std::string_view text) const {
  return With(std::array{"2", "32", "33", "31"}[static_cast<size_t>(verdict)], text);
}

size_t Screen::width() const { return terminal_width_.value_or(kFileWidth); }

size_t Screen::Room(size_t used) const {
  return terminal_width_ ? *terminal_width_ - std::min(*terminal_width_, used) : SIZE_MAX;
}

std::string Screen::Lines(std::string_view text, size_t used, size_t indent) const {
  return LinesWith("", text, used, indent);
}

std::string Screen::BoldLines(std::string_view text, size_t used, size_t indent) const {
  return LinesWith("1", text, used, indent);
}

std::string Screen::List(std::span<const std::string> items, char separator, size_t used,
                         size_t indent) const {
  std::string out;
  std::string line;
  for (size_t i = 0; i < items.size(); ++i) {
    const std::string item = i + 1 < items.size() ? items[i] + separator : items[i];
    if (!line.empty() && used + Columns(line) + 1 + Columns(item) > width()) {
      absl::StrAppend(&out, Lines(line, used, indent), std::string(indent, ' '));
      line.clear();
      used = indent;
    }
    absl::StrAppend(&line, line.empty() ? "" : " ", item);
  }
  return out + Lines(line, used, indent);
}

std::string Screen::With(std::string_view code, std::string_view text) const {
  return color_ && !code.empty() ? absl::StrCat("\x1b[", code, "m", text, "\x1b[0m")
                                 : std::string(text);
}

std::string Screen::LinesWith(std::string_view code, std::string_view text, size_t used,
                              size_t indent) const {
  if (!terminal_width_) return With(code, text) + "\n";
  std::string out;
  for (const std::string& line : Wrap(text, Room(used), Room(indent)))
    absl::StrAppend(&out, std::string(out.empty() ? 0 : indent, ' '), With(code, line), "\n");
  return out;
}

}  // namespace spvfit
