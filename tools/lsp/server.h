// A language server: the findings of `check`, in an editor, as a file is typed.
#pragma once

#include <istream>
#include <ostream>

#include "tools/lsp/checker.h"

namespace spvfit::lsp {

// Runs until `exit` or the end of the input, and tells whether `shutdown` came first. Another
// thread reads `in`.
bool Serve(const Checker& checker, std::istream& in, std::ostream& out);

}  // namespace spvfit::lsp
