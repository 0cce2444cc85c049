#include "spvfit/groups/pattern.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "support/files/glob.h"

namespace spvfit {
namespace {

std::string Escaped(std::string_view text) {
  return absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"*", "\\*"}, {"?", "\\?"}, {"[", "\\["}});
}

// As MatchesGlob(), for the end of a pattern.
bool MatchesRest(std::string_view glob, std::string_view rest) {
  return std::ranges::any_of(PrefixesMatching(glob, rest),
                             [&](size_t end) { return end == rest.size() || rest[end] == '/'; });
}

}  // namespace

std::string_view FixedStart(std::string_view pattern) {
  return pattern.substr(0, pattern.find_first_of("*?[\\{"));
}

std::optional<std::string_view> MatchPattern(std::string_view pattern, std::string_view path) {
  const size_t first = pattern.find(kNamePlaceholder);
  if (first == std::string_view::npos)
    return MatchesGlob(pattern, path) ? std::optional<std::string_view>("") : std::nullopt;
  const std::string_view tail =
      absl::StripSuffix(pattern.substr(first + kNamePlaceholder.size()), "/");
  const bool repeats = tail.find(kNamePlaceholder) != std::string_view::npos;
  const std::string_view next = FixedStart(tail);
  for (const size_t start : PrefixesMatching(pattern.substr(0, first), path)) {
    for (size_t end = path.size(); end > start; --end) {
      if (!path.substr(end).starts_with(next)) continue;
      const std::string_view name = path.substr(start, end - start);
      if (MatchesRest(
              repeats ? absl::StrReplaceAll(tail, {{kNamePlaceholder, Escaped(name)}}) : tail,
              path.substr(end)))
        return name;
    }
  }
  return std::nullopt;
}

NameTable::NameTable(std::vector<Row> rows) : rows_(std::move(rows)) {
  std::ranges::sort(rows_, {}, &Row::name);
}

std::vector<NameTable::Match> NameTable::Find(std::string_view pattern) const {
  const auto name_of = [](const Row& row) -> std::string_view { return row.name; };
  std::vector<Match> matches;
  for (const Row& row : std::ranges::equal_range(rows_, pattern, {}, name_of))
    matches.push_back({row.item});
  if (matches.empty()) {
    const std::string_view start = pattern == "." ? "" : FixedStart(pattern);
    for (auto row = std::ranges::lower_bound(rows_, start, {}, name_of);
         row != rows_.end() && row->name.starts_with(start); ++row) {
      if (const auto capture = MatchPattern(pattern, row->name))
        matches.push_back({row->item, *capture});
    }
  }
  // A file's name comes before the names within it, so the permutations of a source capture alike.
  std::ranges::stable_sort(matches, {}, &Match::item);
  matches.erase(std::ranges::unique(matches, {}, &Match::item).begin(), matches.end());
  return matches;
}

}  // namespace spvfit
