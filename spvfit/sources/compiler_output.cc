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
  const std::vector<std::string_view> parts = absl::StrSplit(text, ':');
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
