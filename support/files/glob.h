#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spvfit {

// Patterns for paths. `*` is any text and `?` any one byte, slashes included; `**/` is any number
// of directories, or none; `[a-z]` and `[!a-z]` are sets; a backslash makes the next character
// literal. A pattern that matches a directory matches all that is in it.
using Globs = std::vector<std::string>;

// The lengths, ascending, of those prefixes of a text that the whole of a glob matches.
std::vector<size_t> PrefixesMatching(std::string_view glob, std::string_view text);

// Takes time in proportion to the product of the two lengths, at worst.
bool MatchesGlob(std::string_view glob, std::string_view path);
bool MatchesAny(const Globs& globs, std::string_view path);

}  // namespace spvfit
