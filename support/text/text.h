#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace spvfit {

// 16384 as "16,384".
std::string Grouped(int64_t number);

// "1 module", "2 modules".
std::string Counted(int64_t count, std::string_view noun);

// "a", "a or b", "a, b or c".
std::string Listed(std::span<const std::string_view> items, std::string_view conjunction);

// Decimal or 0x hexadecimal, with an optional sign. A leading zero does not mean octal.
std::optional<int64_t> ParseInteger(std::string_view text);

// Lower case, without underscores: the form in which keys and names are compared.
std::string Folded(std::string_view name);

// "; did you mean X?" for the nearest of `known`, or nothing if none is near.
std::string Suggestion(std::string_view name, std::span<const std::string_view> known);

// Writes control characters, marks of direction and invalid UTF-8 as \xNN, so that text from a file
// stays one inert line on a terminal or in the log of a CI service.
std::string Printable(std::string_view text);

}  // namespace spvfit
