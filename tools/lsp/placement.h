// Where an editor shows what a run found.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/results/results.h"
#include "tools/lsp/diagnostic.h"

namespace spvfit::lsp {

// By the resolved path of the module's file that they are about. They may lie in its includes.
using Diagnostics = std::map<std::string, std::vector<Diagnostic>>;

// `path` is the file that the run was asked about.
Diagnostics DiagnosticsOf(const CheckRun& run, const std::string& path, const FileSystem& files);

// Why `path` could not be checked: on its first line, and where `cause` points if it starts with
// "FILE:LINE:".
Diagnostics FailureOf(std::string_view cause, const std::string& path, const FileSystem& files);

}  // namespace spvfit::lsp
