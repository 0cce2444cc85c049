// The Language Server Protocol's "Base Protocol": a header, an empty line and a body.
#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

#include "support/text/errors.h"

namespace spvfit::lsp {

inline constexpr size_t kMaxBodyBytes = size_t{64} << 20;

// The next body; empty at the end of the input. After a faulty header, where the body's end is not
// known, the next call skips all that comes before a `Content-Length`.
std::optional<absl::StatusOr<std::string>> ReadFrame(std::istream& in);

std::string Framed(std::string_view body);

}  // namespace spvfit::lsp
