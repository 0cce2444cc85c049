// Spells paths. Nothing here follows a link or asks whether a file exists.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace spvfit {

// With one slash between the two, unless `directory` is empty.
std::string JoinPath(std::string_view directory, std::string_view name);

// With no ".", ".." or final slash.
std::string AbsolutePath(const std::string& path);

// A path from the working directory, as a path from another directory.
std::string PathFrom(const std::filesystem::path& directory, const std::string& path);

}  // namespace spvfit
