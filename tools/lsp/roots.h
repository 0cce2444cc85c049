// Which files to check for a document's sake. Such a file is a *root*: a shader, assembly text or a
// configuration, but never an include.
#pragma once

#include <string>
#include <vector>

#include "spvfit/config/config.h"
#include "support/files/file_system.h"

namespace spvfit::lsp {

bool IsConfiguration(const std::string& path);

// The one that is nearest to an absolute path; empty if there is none.
absl::StatusOr<Config> ConfigFor(const std::string& path, const FileSystem& files);

// Whether the project's own compiler compiles the file.
bool HasCommand(const Config& config, const std::string& path);

// The document itself, or the shaders that include it. Those are sought in the configuration's
// `paths` or folder; with none, in `workspace` if the document is there, or else beside it.
absl::StatusOr<std::vector<std::string>> RootsOf(const std::string& path,
                                                 const std::string& workspace,
                                                 const FileSystem& files);

}  // namespace spvfit::lsp
