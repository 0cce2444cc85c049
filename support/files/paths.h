// Spells paths. Nothing here follows a link or asks whether a file exists. A path is UTF-8 with "/"
// between its names, as support/os/native_path.h says, but on Windows may start with a drive.
#pragma once

#include <string>
#include <string_view>

namespace spvfit {

// With one slash between the two, unless `directory` is empty.
std::string JoinPath(std::string_view directory, std::string_view name);

// Where `path` leads from `directory`. Unlike a name, `path` may be absolute, or spelt with the
// system's own separators.
std::string FollowPath(const std::string& directory, std::string_view path);

// Empty for a bare name.
std::string DirectoryOf(const std::string& path);
std::string FileNameOf(const std::string& path);
// The file's name without its last suffix.
std::string StemOf(const std::string& path);
// Such as "/" or "C:/"; empty if the path starts from the working directory.
std::string RootOf(std::string_view path);

// With no "." and no ".." that a name comes before.
std::string NormalPath(const std::string& path);

// With no ".", ".." or final slash.
std::string AbsolutePath(const std::string& path);

// A path from the working directory, as a path from another directory. It is absolute if it lies on
// another drive.
std::string PathFrom(const std::string& directory, const std::string& path);

}  // namespace spvfit
