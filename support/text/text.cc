#include "support/text/text.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "utf8.h"

namespace spvfit {
namespace {

size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 0; j < b.size(); ++j) {
      const size_t cost = std::min({diagonal + (c == b[j] ? 0 : 1), row[j] + 1, row[j + 1] + 1});
      diagonal = std::exchange(row[j + 1], cost);
    }
  }
  return row.back();
}

// The length of the printable character at the start of `text`, or zero.
size_t PrintableLength(std::string_view text) {
  if (absl::ascii_isascii(text[0])) return absl::ascii_isprint(text[0]) ? 1 : 0;
  const std::string_view character = text.substr(0, std::countl_one(static_cast<uint8_t>(text[0])));
  if (!utf8::is_valid(character.begin(), character.end())) return 0;
  const char32_t code = utf8::unchecked::peek_next(character.begin());
  const auto within = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
  const bool is_control_or_no_character = within(0x80, 0x9F) || within(0xFFFE, 0xFFFF);
  // The separators of lines and paragraphs, Unicode's Bidi_Control, and the deprecated formats.
  const bool breaks_or_reorders_lines =
      code == 0x061C || within(0x200E, 0x200F) || within(0x2028, 0x202E) || within(0x2066, 0x206F);
  return is_control_or_no_character || breaks_or_reorders_lines ? 0 : character.size();
}

// GitHub Actions obeys a line that starts with "::" after any Unicode spaces. It obeys "##[", and
// Azure Pipelines "##vso[", anywhere in a line.
void DisarmLogCommands(std::string& text) {
  const size_t first = std::ranges::find_if(text, absl::ascii_isgraph) - text.begin();
  if (text.compare(first, 2, "::") == 0) text.replace(first, 1, "\\x3a");
  if (absl::StrContains(text, "##"))
    absl::StrReplaceAll({{"##[", "#\\x23["}, {"##vso[", "#\\x23vso["}}, &text);
}

}  // namespace

std::string Grouped(int64_t number) {
  std::string text = absl::StrCat(number);
  const size_t first_digit = number < 0 ? 1 : 0;
  for (size_t end = text.size(); end > first_digit + 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string Counted(int64_t count, std::string_view noun) {
  return absl::StrCat(Grouped(count), " ", noun, count == 1 ? "" : "s");
}

std::string Listed(std::span<const std::string_view> items, std::string_view conjunction) {
  if (items.size() < 2) return absl::StrJoin(items, "");
  return absl::StrCat(absl::StrJoin(items.first(items.size() - 1), ", "), " ", conjunction, " ",
                      items.back());
}

std::optional<int64_t> ParseInteger(std::string_view text) {
  int64_t value = 0;
  const bool parsed = text.find_first_of("xX") != std::string_view::npos
                          ? absl::SimpleHexAtoi(text, &value)
                          : absl::SimpleAtoi(text, &value);
  return parsed ? std::optional(value) : std::nullopt;
}

std::string Folded(std::string_view name) {
  std::string folded = absl::AsciiStrToLower(name);
  std::erase(folded, '_');
  return folded;
}

std::string Suggestion(std::string_view name, std::span<const std::string_view> known) {
  constexpr size_t kLongestName = 100;
  const std::string folded = Folded(name.substr(0, kLongestName));
  std::string_view nearest;
  size_t least = (folded.size() / 2) + 1;
  for (const std::string_view candidate : known) {
    const size_t distance = EditDistance(folded, Folded(candidate));
    if (distance < least) std::tie(least, nearest) = std::tuple(distance, candidate);
  }
  return nearest.empty() ? "" : absl::StrCat("; did you mean ", nearest, "?");
}

std::string Printable(std::string_view text) {
  std::string printable;
  printable.reserve(text.size());
  while (!text.empty()) {
    size_t run = std::ranges::find_if_not(text, absl::ascii_isprint) - text.begin();
    if (run == 0) run = PrintableLength(text);
    if (run == 0)
      absl::StrAppend(&printable, "\\x", absl::Hex(static_cast<uint8_t>(text[0]), absl::kZeroPad2));
    printable += text.substr(0, run);
    text.remove_prefix(std::max<size_t>(run, 1));
  }
  DisarmLogCommands(printable);
  return printable;
}

}  // namespace spvfit
