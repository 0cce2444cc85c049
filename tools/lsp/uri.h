// The `file:` URIs of RFC 8089, by which an editor names its documents.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace spvfit::lsp {

enum class PathStyle : uint8_t { kPosix, kWindows };

inline constexpr PathStyle kNativeStyle =
    std::filesystem::path::preferred_separator == '/' ? PathStyle::kPosix : PathStyle::kWindows;

// Empty unless the URI names an absolute path that this machine can open.
std::optional<std::string> PathOfUri(std::string_view uri, PathStyle style = kNativeStyle);

// `path` is absolute.
std::string UriOfPath(std::string_view path, PathStyle style = kNativeStyle);

}  // namespace spvfit::lsp
