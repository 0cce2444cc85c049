#include "support/files/glob.h"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <optional>

#include "absl/strings/strip.h"

namespace spvfit {
namespace {

using ByteSet = std::bitset<256>;

uint8_t TakeLiteral(std::string_view& glob) {
  if (glob.size() > 1) absl::ConsumePrefix(&glob, "\\");
  const uint8_t literal = glob.front();
  glob.remove_prefix(1);
  return literal;
}

// Takes nothing if the glob does not start with a whole set in brackets.
std::optional<ByteSet> TakeSet(std::string_view& glob) {
  std::string_view rest = glob;
  if (!absl::ConsumePrefix(&rest, "[")) return std::nullopt;
  const bool negated = absl::ConsumePrefix(&rest, "!") || absl::ConsumePrefix(&rest, "^");
  ByteSet set;
  while (!rest.empty()) {
    const size_t first = TakeLiteral(rest);
    const bool is_range = rest.size() > 1 && rest[1] != ']' && absl::ConsumePrefix(&rest, "-");
    const size_t last = is_range ? TakeLiteral(rest) : first;
    for (size_t byte = first; byte <= last; ++byte) set.set(byte);
    if (!absl::ConsumePrefix(&rest, "]")) continue;
    glob = rest;
    return negated ? ~set : set;
  }
  return std::nullopt;
}

ByteSet TakeOneByte(std::string_view& glob) {
  if (absl::ConsumePrefix(&glob, "?")) return ByteSet().set();
  const std::optional<ByteSet> set = TakeSet(glob);
  return set ? *set : ByteSet().set(TakeLiteral(glob));
}

}  // namespace

std::vector<size_t> PrefixesMatching(std::string_view glob, std::string_view text) {
  std::vector<size_t> ends = {0};
  while (!glob.empty() && !ends.empty()) {
    const bool any_directories = absl::ConsumePrefix(&glob, "**/");
    if (any_directories || absl::ConsumePrefix(&glob, "*")) {
      const auto before = static_cast<ptrdiff_t>(ends.size());
      for (size_t end = ends.front() + 1; end <= text.size(); ++end) {
        if (!any_directories || text[end - 1] == '/') ends.push_back(end);
      }
      std::ranges::inplace_merge(ends, ends.begin() + before);
      ends.erase(std::ranges::unique(ends).begin(), ends.end());
      continue;
    }
    const ByteSet set = TakeOneByte(glob);
    std::erase_if(ends, [&](size_t end) {
      return end == text.size() || !set[static_cast<uint8_t>(text[end])];
    });
    for (size_t& end : ends) ++end;
  }
  return ends;
}

bool MatchesGlob(std::string_view glob, std::string_view path) {
  glob = absl::StripPrefix(absl::StripSuffix(glob, "/"), "./");
  if (glob == ".") return true;
  return std::ranges::any_of(PrefixesMatching(glob, path),
                             [&](size_t end) { return end == path.size() || path[end] == '/'; });
}

bool MatchesAny(const Globs& globs, std::string_view path) {
  return std::ranges::any_of(globs, [&](std::string_view glob) { return MatchesGlob(glob, path); });
}

}  // namespace spvfit
