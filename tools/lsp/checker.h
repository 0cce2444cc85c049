#pragma once

#include <string>

#include "spvfit/jobs/runner.h"
#include "tools/lsp/footprint.h"
#include "tools/lsp/placement.h"

namespace spvfit::lsp {

struct Checked {
  Diagnostics diagnostics;
  Footprint footprint;
  // The footprint is in the disk, and buffers did not count.
  bool is_of_disk = false;
};

// Runs `check` on one root, under the configuration that is nearest to it.
struct Checker {
  RunnerOptions options;
  bool run_compilers = false;

  // `files` has the editor's buffers.
  Checked Check(const std::string& path, const FileSystem& files) const;
};

}  // namespace spvfit::lsp
