// In spvfit a path is UTF-8 text with "/" between its names, on every system. These convert at the
// border. std::filesystem's own conversions would use Windows' code page and its backslashes.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace spvfit {

std::filesystem::path NativePath(std::string_view path);
std::string PathText(const std::filesystem::path& path);

// A path as it was typed, with "/" for each `separator`. Only on Windows is there a change, since
// elsewhere a backslash may be part of a name.
std::string GenericPath(std::string path,
                        char separator = std::filesystem::path::preferred_separator);

}  // namespace spvfit
