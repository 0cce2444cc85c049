#include "spvfit/sources/compiler_output.h"

#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

namespace spvfit {

CompileError ErrorAt(std::string_view text) {
  std::vector<std::string_view> parts = absl::StrSplit(text, ':');
  // The colon of a drive, as in "C:\a.hlsl:3: error", is part of the file's name.
  if (parts.size() > 1 && parts[0].size() == 1 && parts[1].find_first_of("/\\") == 0) {
    parts[1] = text.substr(0, parts[1].size() + 2);
    parts.erase(parts.begin());
  }
  size_t line = 0;
  if (parts.size() < 3 || !absl::SimpleAtoi(parts[1], &line))
    return {std::string(absl::StripAsciiWhitespace(text))};
  size_t column = 0;
  const bool has_column = parts.size() > 3 && absl::SimpleAtoi(parts[2], &column);
  std::string message = absl::StrJoin(parts.begin() + (has_column ? 3 : 2), parts.end(), ":");
  absl::RemoveExtraAsciiWhitespace(&message);
  return {std::move(message), std::string(parts[0]), line};
}

}  // namespace spvfit
