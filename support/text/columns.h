// Fits Printable text to a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace spvfit {

// How wide the text is, or a little more: all from U+3000 on counts as two columns.
size_t Columns(std::string_view text);

// With spaces after it, up to `width`.
std::string Padded(std::string_view text, size_t width);

// The text, or as much of its start or of its end as fits with "...".
std::string KeepingStart(std::string_view text, size_t width);
std::string KeepingEnd(std::string_view text, size_t width);

// The lines of a text, broken at spaces, or within a word that is wider than `width`. The first
// line has `first_width` columns, and is empty if the first word fits only on the second.
std::vector<std::string> Wrap(std::string_view text, size_t first_width, size_t width);

}  // namespace spvfit
