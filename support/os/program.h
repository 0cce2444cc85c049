// The running program itself.

#pragma once

#include <string>

namespace spvfit {

// The bytes by which the linker told this build from every other; empty if it left none.
std::string BuildId();

// For a run that allocates little: huge pages would only multiply the memory in use.
void PreferSmallPages();

// Makes a write past the limit on a file's size fail, instead of ending the program.
void SurviveFileSizeLimit();

}  // namespace spvfit
