#pragma once

#include <stdexcept>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "rules/source.h"

namespace spvfit {

// For tests: ReadSource, but it throws if the input is malformed.
inline Source SourceOf(std::string_view bytes) {
  auto read = ReadSource(bytes);
  if (const auto* fault = std::get_if<Malformed>(&read))
    throw std::runtime_error(absl::StrCat("line ", fault->line, ": ", fault->message));
  return std::get<Source>(std::move(read));
}

}  // namespace spvfit
