#include "profiles/builtin/device_words.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"

namespace spvfit {
namespace {

// The size of the punctuation, space or sign that `text` starts with; zero within a word.
size_t GapSize(std::string_view text) {
  if (absl::ascii_isalnum(text.front())) return 0;
  // The last three are the trademark sign, the registered sign and the no-break space.
  static constexpr auto kSigns =
      std::to_array<std::string_view>({"(tm)", "(r)", "\xE2\x84\xA2", "\xC2\xAE", "\xC2\xA0"});
  for (const std::string_view sign : kSigns) {
    if (absl::StartsWithIgnoreCase(text, sign)) return sign.size();
  }
  return absl::ascii_isascii(text.front()) ? 1 : 0;
}

}  // namespace

std::string DeviceWords(std::string_view name) {
  std::string words;
  words.reserve(name.size());
  while (!name.empty()) {
    const size_t gap = GapSize(name);
    if (gap == 0) {
      words += absl::ascii_tolower(name.front());
    } else if (!words.empty() && !words.ends_with(' ')) {
      words += ' ';
    }
    if (name.front() == '+') words += "plus ";
    name.remove_prefix(std::max<size_t>(gap, 1));
  }
  if (words.ends_with(' ')) words.pop_back();
  return words;
}

}  // namespace spvfit
