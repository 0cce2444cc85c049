// The running program itself.

#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace spvfit {

// Call first in main(). The standard streams then carry bytes unchanged, a terminal shows UTF-8 and
// colours, and a write past the limit on a file's size fails instead of ending the program.
void PrepareProgram();

// A path by which this program can be started again.
std::string ProgramPath();

// The bytes by which the linker told this build, of the program or the library that holds this
// code, from every other; empty if it left none.
std::string BuildId();

// Where the system has spvfit keep what can be made again; empty if the user has no such place.
std::optional<std::string> DefaultCacheDirectory();

// The cores that this process may use.
size_t UsableCores();

// For a run that allocates little: huge pages would only multiply the memory in use. Only Linux
// gives them unasked.
void PreferSmallPages();

}  // namespace spvfit
